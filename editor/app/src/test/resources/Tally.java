import frond.api.*;
import frond.api.io.*;
import frond.api.scene.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** A third party's plugin: it reads polygons by their number of sides, and writes how many instances a scene has. */
@org.pf4j.Extension
public class Tally implements NodeLibrary, Importer {
    @Info(id = "tally", category = "", doc = "The number of instances.")
    public record Count(@In(value = "1", doc = "Multiplies it.") int times) implements Exporter {
        @Override
        public void export(Request request, Context context) throws IOException {
            request.open().write(String.valueOf(times * request.scene().instanceCount()).getBytes());
            request.openBeside("note").write(request.baseName().getBytes());
            if (times == 0) {
                throw new NodeException("Nothing to tally.");
            }
        }
    }

    @Override
    public void register(Registry registry) {
        registry.exporter(Count.class);
        registry.importer(this);
    }

    @Override
    public String extension() {
        return "sides";
    }

    @Override
    public List<String> entries(Path file) throws IOException {
        return Files.readAllLines(file);
    }

    @Override
    public Blueprint read(Path file, Optional<String> entry) {
        Map<String, Object> inputs = Map.of("count", Integer.valueOf(entry.orElseThrow()));
        return new Blueprint(Map.of("polygon", new Blueprint.Item("chaos/polygon", inputs)), "polygon");
    }
}
