package frond.engine.run;

import frond.api.Context;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/** The threads on which plugin code runs. */
final class Workers implements Executor, AutoCloseable {
    private final ThreadPoolExecutor pool;
    private final int count;

    Workers(int count) {
        this.count = count;
        ThreadFactory daemons = task -> {
            Thread thread = new Thread(task, "frond-worker");
            thread.setDaemon(true);
            return thread;
        };
        pool = new ThreadPoolExecutor(
                count,
                count,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                daemons,
                new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(task);
    }

    /**
     * See {@link Context#parallel}. The caller works too, and waits only for indices that another thread has begun, so
     * loops within loops cannot starve each other.
     */
    void parallel(int size, IntConsumer body) {
        if (size <= 0) {
            return;
        }
        Loop loop = new Loop(size, body);
        for (int helper = 1; helper < Math.min(count, size); helper++) {
            execute(loop::work);
        }
        loop.work();
        loop.finish();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private static final class Loop {
        private final int size;
        private final IntConsumer body;
        private final AtomicLong next = new AtomicLong();
        private final Semaphore ended = new Semaphore(0);
        private final ConcurrentSkipListMap<Long, Throwable> failures = new ConcurrentSkipListMap<>();

        Loop(int size, IntConsumer body) {
            this.size = size;
            this.body = body;
        }

        void work() {
            int taken = 0;
            for (long index = next.getAndIncrement(); index < size; index = next.getAndIncrement()) {
                taken++;
                try {
                    if (failures.isEmpty() || failures.firstKey() > index) {
                        body.accept((int) index);
                    }
                } catch (Throwable e) {
                    failures.put(index, e);
                }
            }
            ended.release(taken);
        }

        void finish() {
            ended.acquireUninterruptibly(size);
            if (!failures.isEmpty()) {
                Throwable first = failures.firstEntry().getValue();
                if (first instanceof Error error) {
                    throw error;
                }
                throw first instanceof RuntimeException thrown ? thrown : new IllegalStateException(first);
            }
        }
    }
}
