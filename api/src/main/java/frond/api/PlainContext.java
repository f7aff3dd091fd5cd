package frond.api;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A {@link Context} for tests: it runs on the calling thread, never cancels, has no memory limit and records warnings.
 *
 * <pre>{@code
 * Points points = new Spiral(3, 90).evaluate(new PlainContext());
 * }</pre>
 */
public class PlainContext implements Context {
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    /** Starts with no warnings. */
    public PlainContext() {}

    /** The warnings so far, oldest first. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void checkpoint() {}

    @Override
    public void progress(double fraction) {}

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void parallel(int count, IntConsumer body) {
        IntStream.range(0, count).forEach(body);
    }

    @Override
    public void reserve(long bytes) {}
}
