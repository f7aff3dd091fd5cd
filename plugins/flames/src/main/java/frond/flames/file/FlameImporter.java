package frond.flames.file;

import frond.api.NodeException;
import frond.api.io.Blueprint;
import frond.api.io.Importer;
import frond.flames.variation.Variations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Opens a file of one flame or many. */
public record FlameImporter(String extension, Optional<Path> userFolder) implements Importer {
    @Override
    public List<String> entries(Path file) throws IOException {
        return List.copyOf(FlameText.allIn(file).keySet());
    }

    /** Only the chosen flame is parsed. The rest of a collection is held as a few copies of its text. */
    @Override
    public int heapPerByte() {
        return 16;
    }

    @Override
    public Blueprint read(Path file, Optional<String> entry) throws IOException {
        Map<String, FlameText> flames = FlameText.allIn(file);
        return FlameReader.read(
                entry.map(flames::get)
                        .orElseThrow(() -> new NodeException("It holds no <flame>."))
                        .tags(),
                Variations.withThoseIn(userFolder));
    }
}
