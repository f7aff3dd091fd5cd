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
 * An export format, written as a record annotated with {@link frond.api.Info}, like a node. The id is the file name
 * extension, and the components, each annotated with {@link frond.api.In}, are the options that users set with
 * {@code --option NAME=VALUE}.
 */
public interface Exporter {
    /**
     * Writes one file. If this method throws, or never opens the file, any existing file is left unchanged.
     *
     * @param context for checkpoints, and for warnings about content that the format cannot hold
     */
    void export(Request request, Context context) throws IOException;

    /** Receives the frames of a timeline. */
    @FunctionalInterface
    interface FrameWriter {
        /** Writes one frame. Memory reserved from {@code context} is released before the next frame. */
        void write(Request frame, Context context) throws IOException;
    }

    /**
     * The scene to export, and the output files. The host flushes and closes the streams and writers, and moves the files into place
     * once all are complete. The default methods describe a single frame with no renderer, so that a test need not implement them.
     */
    interface Request {
        /** The scene at the {@link #moment}. */
        Scene scene();

        /** Evaluates the scene at any other time on the timeline. */
        default Scene sceneAt(double seconds) {
            return scene();
        }

        /** Evaluates each frame that the user asked for, by default the whole timeline, and passes it to {@code writer}. */
        default void forEachFrame(Context context, FrameWriter writer) throws IOException {
            writer.write(this, context);
        }

        /** The frame rate that the user asked for, in frames per second. */
        default int fps() {
            return 25;
        }

        /** Renders the scene through the {@link #camera}. Pass the user's {@link #width} and {@link #height} if your format allows that size. */
        default Pixels pixels(int width, int height, Pixels.Finish finish) {
            throw new UnsupportedOperationException("This request has no renderer.");
        }

        /**
         * The same, as the mean of several passes.
         *
         * @param shutter the share of a frame's time over which motion is blurred
         * @param passes how many to draw, or 0 for as many as the picture needs
         */
        default Pixels pixels(int width, int height, Pixels.Finish finish, double shutter, int passes) {
            return pixels(width, height, finish);
        }

        /** The text of a graph file that reproduces this picture, for a format that can embed it. Embed it only if the user asks you to. */
        default String graph() {
            return "";
        }

        /** The user's camera, for image formats. */
        Camera camera();

        /** The camera that a film would have. Unless the user has set one, it frames the scene as it is all along the timeline. */
        default Camera filmCamera() {
            return camera();
        }

        /** The width in pixels that the user asked for. Width and height set the camera's aspect ratio. */
        int width();

        /** The height in pixels that the user asked for. */
        int height();

        /** The time on the timeline that is being exported. */
        Moment moment();
        /** Whether this file is one frame of a numbered sequence. All files of a sequence should use the same framing. */
        boolean isFrame();

        /** The name of the file that the user chose, without its folder and extension. */
        String baseName();

        /** Shows the user an informational line about the result, such as how long it takes to plot. It is not a warning. */
        void report(String line);

        /** Opens the file that the user chose. If you wrap the stream in your own buffer, flush that buffer. For text, use {@link #writer}. */
        OutputStream open() throws IOException;

        /** Opens the file that the user chose, as buffered UTF-8 text. */
        default Writer writer() throws IOException {
            return new OutputStreamWriter(open(), UTF_8);
        }

        /** Opens a {@link #openBeside companion file}, as buffered UTF-8 text. */
        default Writer writerBeside(String extension) throws IOException {
            return new OutputStreamWriter(openBeside(extension), UTF_8);
        }

        /**
         * Writes a file that several exports to one folder may refer to, such as a texture, and returns its name. The name ends in a checksum of the content,
         * so equal contents are written once. A file of that name is never replaced or deleted.
         */
        default String share(String stem, String extension, byte[] content) throws IOException {
            throw new UnsupportedOperationException("This request has no folder.");
        }

        /** Opens a companion file, such as an OBJ's material library. Its name is {@link #baseName}, a dot and {@code extension}. */
        OutputStream openBeside(String extension) throws IOException;
    }
}
