package frond.app.export;

import frond.api.Context;
import frond.api.io.Exporter;
import frond.api.scene.Scene;
import frond.engine.file.PngGraph;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.engine.run.Outcome;
import frond.render.image.ImageFormat;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** A kind of file, with the user's options. */
interface Format {
    /** Takes the record that a {@link FormatType} declares. */
    static Format of(Object declared) {
        if (declared instanceof Exporter exporter) {
            return new OfPlugin(exporter);
        }
        return declared instanceof ImageFormat image ? new Picture(image) : (Film) declared;
    }

    /** How its pictures are drawn. */
    default Shot.Finish finish() {
        return Shot.Finish.DISPLAY;
    }

    /** The length of a side, if this many pixels were asked for. */
    default int side(int pixels) {
        return pixels;
    }

    /** The scene that it is given. */
    default Scene scene(Outcome picture) {
        return picture.guardedScene();
    }

    void write(OutputFile file) throws IOException;

    record Picture(ImageFormat format) implements Format {
        @Override
        public Shot.Finish finish() {
            return format.finish();
        }

        @Override
        public void write(OutputFile file) throws IOException {
            file.shots().forEach((shot, context) -> {
                OutputStream stream = file.open();
                format.write(
                        file.renderer().draw(shot, context),
                        () -> Map.of(PngGraph.KEYWORD, file.graph().apply(shot)),
                        stream);
            });
        }
    }

    record OfPlugin(Exporter exporter) implements Format {
        @Override
        public Scene scene(Outcome picture) {
            return picture.scene();
        }

        @Override
        public void write(OutputFile file) throws IOException {
            file.shots().forEach((shot, context) -> {
                try {
                    // On the evaluator's threads, a plugin's code can be abandoned if it hangs.
                    context.parallel(1, only -> export(ExporterRequest.of(shot, file), context));
                } catch (CancellationException | BadInputException e) {
                    throw e;
                } catch (RuntimeException | Error e) {
                    throw new BadInputException(Problem.of(e).describe(), e).in(file.path());
                }
            });
        }

        private void export(ExporterRequest request, Context context) {
            try {
                exporter.export(request, context);
                request.requireWhole();
            } catch (IOException e) {
                throw BadInputException.of("write", request.file().path(), e);
            }
        }
    }
}
