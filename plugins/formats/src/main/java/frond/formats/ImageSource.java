package frond.formats;

import frond.api.Context;
import frond.api.NodeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The bytes of an image, in a file of its own or within another, and what a message calls it. */
record ImageSource(String name, Opener opener) {
    interface Opener {
        ImageInputStream open() throws IOException;
    }

    static ImageSource of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new NodeException("file", file.getFileName() + " was not found.");
        }
        return new ImageSource(String.valueOf(file.getFileName()), () -> new FileImageInputStream(file.toFile()));
    }

    static ImageSource of(String name, byte[] bytes) {
        return new ImageSource(name, () -> new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)) {
            @Override
            public long length() {
                return bytes.length;
            }
        });
    }

    /** Reserves three copies of them. */
    byte[] bytes(Context context) throws IOException {
        try (ImageInputStream stream = opener.open()) {
            context.reserve(3 * stream.length());
            byte[] bytes = new byte[Math.toIntExact(stream.length())];
            stream.readFully(bytes);
            return bytes;
        }
    }
}
