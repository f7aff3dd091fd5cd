package frond.app.export;

import frond.api.Context;
import frond.app.install.OperatingSystem;
import frond.engine.message.BadInputException;
import frond.render.image.ImageRows;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pf4j.util.FileUtils;

/** Makes one film. It works in a folder of its own and under fixed names, so no user's text reaches its command. */
final class Ffmpeg implements Closeable {
    private final Film film;
    private final Path folder = Files.createTempDirectory("frond-film");
    private Process process;

    Ffmpeg(Film film, int width, int height, int fps) throws IOException {
        this.film = film;
        try {
            process = start("-f rawvideo -pixel_format rgb24 -video_size " + width + "x" + height + " -framerate " + fps
                    + " -i - " + (fps > film.mostFps() ? "-vf fps=" + film.mostFps() + " " : "")
                    + film.passes().get(0));
        } catch (IOException e) {
            FileUtils.delete(folder);
            throw new BadInputException(
                    "A film needs the program ffmpeg, which is not on the PATH. Install it from ffmpeg.org or"
                            + " with your package manager, or export numbered PNGs instead, with a name such as frame-{}.png.",
                    e);
        }
    }

    void add(ImageRows image, Context context) throws IOException {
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

    void finish(OutputStream stream, Context context) throws IOException {
        try {
            process.getOutputStream().close();
        } finally {
            await(context);
        }
        for (String pass : film.passes().subList(1, film.passes().size())) {
            process = start(pass);
            await(context);
        }
        Files.copy(folder.resolve("film"), stream);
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
        if (Export.await(process.onExit(), context).exitValue() != 0) {
            context.checkpoint();
            Optional<String> reason =
                    Files.readString(folder.resolve("log")).lines().findFirst();
            throw new BadInputException("ffmpeg failed: " + reason.orElse("it gave no reason."));
        }
    }
}
