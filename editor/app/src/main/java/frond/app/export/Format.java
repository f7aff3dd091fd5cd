package frond.app.export;

import frond.api.Context;
import frond.api.io.Exporter;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.render.image.ImageFormat;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CancellationException;

/** A kind of file, with the user's options. */
sealed interface Format permits Format.Still, Film {
    /** How its pictures are drawn. */
    default Shot.Finish finish() {
        return Shot.Finish.DISPLAY;
    }

    /** The length of a side, if this many pixels were asked for. */
    default int side(int pixels) {
        return pixels;
    }

    /** A file that holds one moment. */
    sealed interface Still extends Format {
        void write(Request request, Easel easel, Context context) throws IOException;
    }

    record Picture(ImageFormat format) implements Still {
        @Override
        public Shot.Finish finish() {
            return format.finish();
        }

        @Override
        public void write(Request request, Easel easel, Context context) throws IOException {
            OutputStream stream = request.open();
            format.write(easel.draw(request.shot(), context), stream);
        }
    }

    record OfPlugin(Exporter exporter) implements Still {
        /** On the evaluator's threads, a plugin's code can be abandoned if it hangs. */
        @Override
        public void write(Request request, Easel easel, Context context) {
            try {
                context.parallel(1, only -> {
                    try {
                        exporter.export(request, context);
                    } catch (IOException e) {
                        throw BadInputException.of("write", request.file(), e);
                    }
                });
            } catch (CancellationException | BadInputException e) {
                throw e;
            } catch (RuntimeException | Error e) {
                throw new BadInputException(Problem.of(e).describe(), e).in(request.file());
            }
        }
    }
}
