package frond.headless.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** One file of an exporter. It knows whether the exporter has left it unfinished. */
final class ExportStream extends FilterOutputStream {
    /** Java's writers and buffered streams pass on this many bytes when they are full, less any character that does not fit. */
    private static final int FULL_BUFFER = 8192;

    private final Writer writer = new BufferedWriter(new OutputStreamWriter(this, UTF_8));
    private boolean hasWriter;
    private boolean finished;

    ExportStream(OutputStream stream) {
        super(stream);
    }

    Writer writer() {
        hasWriter = true;
        return writer;
    }

    /** Closes the host's writer, and says whether the file looks complete. It does not if the exporter's own buffer still holds its end. */
    boolean finish() throws IOException {
        if (hasWriter) {
            writer.close();
        }
        return finished;
    }

    @Override
    public void write(int value) throws IOException {
        finished = true;
        out.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        finished = bytes.length != FULL_BUFFER || length < FULL_BUFFER - 3;
        out.write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
        finished = true;
        out.flush();
    }

    /** Closing this stream alone empties no buffer in front of it, so it does not finish the file. */
    @Override
    public void close() {}
}
