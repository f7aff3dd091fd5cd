package frond.render.glow;

import frond.api.Context;
import frond.api.TooLargeException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import java.util.stream.IntStream;

/** Gives a histogram its blocks of zeros: from the heap or, if they could fill that, from a temporary file that is mapped into memory. */
final class BlockStore {
    private static final int HEAP_SHARE = 6;
    private static final int BLOCKS_PER_MAPPING = 2048;

    private final int length;
    private final int blocks;
    private final Context context;
    private final Deque<LongBuffer> mapped = new ArrayDeque<>();
    private boolean needsFile;

    /** Takes how many longs a block has, and how many blocks cover the image once. */
    BlockStore(int length, int blocks, Context context) {
        this.length = length;
        this.blocks = blocks;
        this.context = context;
        needsFile = bytes(blocks) > Runtime.getRuntime().maxMemory() / HEAP_SHARE;
    }

    LongBuffer next() {
        if (needsFile) {
            needsFile = false;
            map();
        }
        if (!mapped.isEmpty()) {
            return mapped.remove();
        }
        context.reserve(bytes(1));
        return LongBuffer.allocate(length);
    }

    /** The file has room to cover the image twice, takes only what is written, and goes with the last of its blocks. */
    private void map() {
        // Only a collection frees the files of earlier pictures.
        System.gc();
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        try (FileChannel file = FileChannel.open(
                folder.resolve("frond-sums-" + UUID.randomUUID()),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.SPARSE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            if (Files.getFileStore(folder).getUsableSpace() < bytes(2 * blocks)) {
                throw new TooLargeException("A picture of this size needs " + (bytes(2 * blocks) >> 20) + " MB free in "
                        + folder + ". Make room there, or lower its size or the glow's antialias.");
            }
            for (int first = 0; first < 2 * blocks; first += BLOCKS_PER_MAPPING) {
                int count = Math.min(BLOCKS_PER_MAPPING, 2 * blocks - first);
                LongBuffer all = file.map(FileChannel.MapMode.READ_WRITE, bytes(first), bytes(count))
                        .order(ByteOrder.nativeOrder())
                        .asLongBuffer();
                IntStream.range(0, count).forEach(block -> mapped.add(all.slice(block * length, length)));
            }
        } catch (IOException e) {
            throw new TooLargeException("A picture of this size needs a temporary file, but none can be written in "
                    + folder + ": " + e.getMessage());
        }
    }

    private long bytes(int count) {
        return (long) Long.BYTES * length * count;
    }
}
