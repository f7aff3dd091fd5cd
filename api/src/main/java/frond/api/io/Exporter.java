package frond.api.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.image.Pixels;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/**
 * A file format, written as a record that is marked {@link frond.api.Info} just as a node is. The id is the file name
 * extension, and the components, each marked {@link frond.api.In}, are the options that users set with
 * {@code --option NAME=VALUE}.
 */
public interface Exporter {
    /**
     * Writes one file. If this throws, or never opens the file, whatever was on disk before stays.
     *
     * @param context for checkpoints, and for warnings about content that the format cannot hold
     */
    void export(Request request, Context context) throws IOException;

    /** Receives the frames of a timeline. */
    @FunctionalInterface
    interface FrameWriter {
        /** Writes one frame. What it reserves from its context is released before the next frame. */
        void write(Request frame, Context context) throws IOException;
    }

    /**
     * What to export, and where to. The host flushes and closes the streams and writers, and puts the files in place once all are
     * complete. The default methods describe a still that cannot be rendered, so that a test need not implement them.
     */
    interface Request {
        /** The scene at the {@link #moment}. */
        Scene scene();

        /** The scene at any other time on the timeline. It is evaluated when you ask. */
        default Scene sceneAt(double seconds) {
            return scene();
        }

        /** Evaluates each frame that the user asked for, which by default is the whole timeline, and hands it to a writer. */
        default void forEachFrame(Context context, FrameWriter writer) throws IOException {
            writer.write(this, context);
        }

        /** The frames a second that the user asked for. */
        default int fps() {
            return 25;
        }

        /** Renders the scene through the {@link #camera}. Ask for the user's {@link #width} and {@link #height} unless your format cannot hold them. */
        default Pixels pixels(int width, int height, Pixels.Finish finish) {
            throw new UnsupportedOperationException("This request has no renderer.");
        }

        /** The text of a graph file that opens on this picture, for a format that can embed it. Embed it only if the user asks for that. */
        default String graph() {
            return "";
        }

        /** The user's point of view, for formats that are pictures. */
        Camera camera();

        /** The width in pixels that the user asked for. With the height, it says how much the camera sees. */
        int width();

        /** The height in pixels that the user asked for. */
        int height();

        /** The place on the timeline. */
        Moment moment();
        /** Whether this is one frame of a sequence, all of whose files should be framed alike. */
        boolean isFrame();

        /** The name of the file that the user chose, without its folder and extension. */
        String baseName();

        /** Tells the user something about the result that is no fault, such as how long it takes to plot. */
        void report(String line);

        /** The file that the user chose. If you wrap the stream in a buffer of your own, flush that. For text, use {@link #writer}. */
        OutputStream open() throws IOException;

        /** The file that the user chose, as buffered UTF-8 text. */
        default Writer writer() throws IOException {
            return new OutputStreamWriter(open(), UTF_8);
        }

        /** The same for a {@link #openBeside companion file}. */
        default Writer writerBeside(String extension) throws IOException {
            return new OutputStreamWriter(openBeside(extension), UTF_8);
        }

        /** A companion file, such as an OBJ's materials: {@link #baseName}, a dot and this extension. */
        OutputStream openBeside(String extension) throws IOException;
    }
}
