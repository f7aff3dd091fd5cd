package frond.headless.export;

import frond.api.Context;
import frond.api.image.Pixels;
import frond.api.io.Exporter;
import frond.engine.message.BadInputException;
import frond.headless.graph.OpenGraph;
import frond.headless.install.OperatingSystem;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pf4j.util.FileUtils;

/** Encodes one film with ffmpeg. It uses a temporary folder and fixed file names, so no user text reaches the command line. */
final class Ffmpeg implements Closeable {
    private final Path folder = Files.createTempDirectory("frond-film");
    private Process process;

    private Ffmpeg(String arguments) throws IOException {
        try {
            process = start(arguments);
        } catch (IOException e) {
            FileUtils.delete(folder);
            throw new BadInputException(
                    "A film needs the program ffmpeg, which is not on the PATH. Install it from ffmpeg.org or"
                            + " with your package manager, or export numbered PNGs instead, with a name such as frame-{}.png.",
                    e);
        }
    }

    /** {@code runs} holds the arguments of each ffmpeg run. The first run reads the frames, and the last writes the file {@code film}. */
    static void encode(
            Exporter.Request request,
            int width,
            int height,
            double shutter,
            int passes,
            Context context,
            List<String> runs)
            throws IOException {
        OutputStream stream = request.open();
        String frames = "-f rawvideo -pixel_format rgb24 -video_size " + width + "x" + height + " -framerate "
                + request.fps() + " -i - ";
        try (Ffmpeg ffmpeg = new Ffmpeg(frames + runs.get(0))) {
            request.forEachFrame(
                    context,
                    (frame, own) ->
                            ffmpeg.add(frame.pixels(width, height, Pixels.Finish.DISPLAY, shutter, passes), own));
            ffmpeg.finish(runs.subList(1, runs.size()), stream, context);
        }
    }

    private void add(Pixels image, Context context) throws IOException {
        byte[] bytes = new byte[3 * image.width()];
        for (int row = 0; row < image.height(); row++) {
            float[] rgba = image.row(row);
            for (int place = 0; place < bytes.length; place++) {
                bytes[place] = (byte) Math.round(255 * rgba[place + place / 3]);
            }
            try {
                process.getOutputStream().write(bytes);
            } catch (IOException e) {
                await(context);
                throw e;
            }
        }
    }

    private void finish(List<String> runs, OutputStream stream, Context context) throws IOException {
        try {
            process.getOutputStream().close();
        } finally {
            await(context);
        }
        for (String run : runs) {
            process = start(run);
            await(context);
        }
        Files.copy(folder.resolve("film"), stream);
        stream.flush();
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        FileUtils.delete(folder);
    }

    private Process start(String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(("-v error -nostdin " + arguments).split(" ")));
        command.add(0, OperatingSystem.ofThisComputer().program("ffmpeg"));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private void await(Context context) throws IOException {
        if (OpenGraph.await(process.onExit(), context).exitValue() != 0) {
            context.checkpoint();
            Optional<String> reason =
                    Files.readString(folder.resolve("log")).lines().findFirst();
            throw new BadInputException("ffmpeg failed: " + reason.orElse("it gave no reason."));
        }
    }
}
