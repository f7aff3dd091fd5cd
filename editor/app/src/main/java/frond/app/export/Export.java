package frond.app.export;

import com.jogamp.opengl.GLException;
import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Declaration;
import frond.engine.catalog.InputPort;
import frond.engine.file.AtomicFiles;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import frond.engine.run.StreamException;
import frond.render.image.ImageFormat;
import frond.render.image.NoGlException;
import frond.render.image.Offscreen;
import frond.render.view.Framing;
import frond.render.view.Lens;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * One export, in the format that the file's extension names. It is checked when it is made, so that a wrong call fails
 * before any evaluation. A failed or cancelled one leaves what was there before.
 */
public final class Export {
    public static final int MOST_PIXELS_A_SIDE = 32_768;

    private final Path file;
    private final int width;
    private final int height;
    private final Optional<ImageFormat> image;
    private final Optional<Exporter> exporter;

    /** Takes the exporter's options by name, as they were typed. */
    public Export(Catalog catalog, Path file, int width, int height, Map<String, String> options) {
        this.file = file;
        this.width = width;
        this.height = height;
        if (Math.max(width, height) > MOST_PIXELS_A_SIDE) {
            throw new BadInputException(
                    "The size " + width + "x" + height + " passes the limit of 32,768 pixels a side.");
        }
        String extension = FileNames.extension(file);
        image = ImageFormat.of(extension);
        Optional<Declaration> format =
                Optional.ofNullable(catalog.exporters().get(extension)).filter(any -> image.isEmpty());
        if (image.isEmpty() && format.isEmpty()) {
            throw new BadInputException("Frond cannot write " + Words.quote("." + extension) + " files. It writes "
                            + Words.either(extensions(catalog).stream()
                                    .map(known -> "." + known)
                                    .toList()) + ".")
                    .in(file);
        }
        List<InputPort> ports = format.map(Declaration::inputs).orElse(List.of());
        List<String> names = ports.stream().map(InputPort::name).toList();
        for (String name : options.keySet()) {
            if (!names.contains(name)) {
                throw new BadInputException(
                        "." + extension + " has no option " + Words.quote(name) + "." + Words.suggest(name, names));
            }
        }
        List<Object> values = ports.stream().map(port -> option(port, options)).toList();
        exporter = format.map(declaration -> (Exporter) declaration.create(values));
    }

    public static List<String> extensions(Catalog catalog) {
        return Stream.concat(
                        Arrays.stream(ImageFormat.values()).map(ImageFormat::extension),
                        catalog.exporters().keySet().stream())
                .distinct()
                .toList();
    }

    private static Object option(InputPort port, Map<String, String> options) {
        String typed = options.get(port.name());
        try {
            return port.read(typed == null ? port.initial().orElseThrow() : port.parse(typed));
        } catch (BadInputException e) {
            throw e.in("option " + port.name());
        }
    }

    /** Takes the camera that is saved with the graph, if there is one. */
    public void write(Scene scene, Optional<Camera> saved, Moment moment, Context context) {
        Lens lens = new Lens(Framing.camera(scene, saved, width / (double) height), width, height);
        try (AtomicFiles files = new AtomicFiles()) {
            if (image.isPresent()) {
                OutputStream stream = files.open(file);
                try (Offscreen offscreen = new Offscreen()) {
                    image.get()
                            .write(
                                    offscreen.draw(
                                            new Shot(
                                                    scene,
                                                    lens,
                                                    moment,
                                                    image.get().finish()),
                                            context),
                                    stream);
                }
            } else {
                exporter.orElseThrow()
                        .export(new Request(scene, lens.camera(), width, height, moment, file, files), context);
            }
            context.checkpoint();
            files.commit();
        } catch (IOException e) {
            throw BadInputException.of("write", file, e);
        } catch (CancellationException e) {
            throw e;
        } catch (TooLargeException e) {
            throw new BadInputException(e.getMessage() + (image.isPresent() ? " Lower the size." : ""), e).in(file);
        } catch (StreamException | NoGlException | GLException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } catch (RuntimeException | LinkageError e) {
            if (image.isPresent()) {
                throw e;
            }
            throw new BadInputException(Problem.of(e).describe(), e).in(file);
        }
    }

    private record Request(
            Scene scene, Camera camera, int width, int height, Moment moment, Path file, AtomicFiles files)
            implements Exporter.Request {
        @Override
        public String baseName() {
            return FileNames.baseName(file);
        }

        @Override
        public OutputStream open() throws IOException {
            return files.open(file);
        }

        @Override
        public OutputStream openBeside(String extension) throws IOException {
            return files.open(file.resolveSibling(baseName() + "." + extension));
        }
    }
}
