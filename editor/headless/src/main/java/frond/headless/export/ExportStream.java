package frond.headless.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** The stream to which an exporter writes one file. It detects whether the exporter forgot to flush its own buffer. */
final class ExportStream extends FilterOutputStream {
    /** The buffer size of Java's writers and buffered streams. A full buffer writes this many bytes, less any character that does not fit. */
    private static final int FULL_BUFFER = 8192;

    private final Writer writer = new BufferedWriter(new OutputStreamWriter(this, UTF_8));
    private boolean hasWriter;
    private boolean finished;
    private boolean mayBeBuffered;

    ExportStream(OutputStream stream) {
        super(stream);
    }

    Writer writer() {
        hasWriter = true;
        return writer;
    }

    /** Closes the host's writer, and returns whether the file looks complete. It does not if the exporter's own buffer seems unflushed. */
    boolean finish() throws IOException {
        if (hasWriter) {
            writer.close();
        }
        return finished;
    }

    /** Whether the last bytes came from an array of a size that buffers have, and no flush has followed. */
    boolean mayBeBuffered() {
        return mayBeBuffered;
    }

    @Override
    public void write(int value) throws IOException {
        finished = true;
        out.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        finished = bytes.length != FULL_BUFFER || length < FULL_BUFFER - 3;
        mayBeBuffered = bytes.length >= FULL_BUFFER && Integer.bitCount(bytes.length) == 1;
        out.write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
        mayBeBuffered = false;
        finished = true;
        out.flush();
    }

    /** Closing this stream does not flush a buffer that wraps it, so closing does not mark the file as finished. */
    @Override
    public void close() {}
}
