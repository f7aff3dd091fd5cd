package frond.engine.file;

import frond.engine.graph.Document;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A document and where it came from.
 *
 * @param name what to call it, without an extension
 * @param folder what its file inputs are relative to
 * @param file the graph file that Save would write; an example or an imported file has none
 */
public record Opened(Document document, String name, Path folder, Optional<Path> file) {
    public static Opened untitled() {
        return new Opened(Document.EMPTY, "untitled", Path.of("").toAbsolutePath(), Optional.empty());
    }

    public Opened withDocument(Document other) {
        return new Opened(other, name, folder, file);
    }
}
