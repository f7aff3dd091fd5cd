package frond.app.export;

import frond.api.Context;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.function.FailableBiConsumer;

/**
 * One file of an export, with all that a format needs to write it.
 *
 * @param shots one for a still, and one for each frame of a film
 * @param graph the text of a graph file that gives a shot again
 * @param context lasts until the file is written
 */
record OutputFile(
        Path path,
        ExportSettings settings,
        Shots shots,
        ExportRenderer renderer,
        ExportFiles exportFiles,
        Consumer<String> reports,
        Function<Shot, String> graph,
        Context context) {
    /** Evaluates each shot as its turn comes, and hands it on with a context whose memory is free again for the next. */
    interface Shots {
        void forEach(FailableBiConsumer<Shot, Context, IOException> writer) throws IOException;
    }

    OutputStream open() throws IOException {
        return exportFiles.open(path);
    }
}
