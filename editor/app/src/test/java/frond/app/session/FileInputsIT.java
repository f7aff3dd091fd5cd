package frond.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.engine.graph.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A file input names the same file, wherever its graph goes. */
@Timeout(120)
class FileInputsIT {
    @TempDir
    Path home;

    private Bench bench;
    private Path leaf;
    private Path other;

    @BeforeEach
    void open() throws IOException {
        Path first = Files.createDirectories(home.resolve("first"));
        other = Files.createDirectories(home.resolve("far/away"));
        leaf = Files.writeString(first.resolve("leaf.obj"), "");
        Files.writeString(other.resolve("leaf.obj"), "");
        bench = new Bench(home);
        bench.documents.open(Files.writeString(first.resolve("a.frond"), """
                {"format": 1, "nodes": {"mesh": {"type": "formats/mesh-file", "inputs": {"file": "leaf.obj"}},
                  "lost": {"type": "missing/plugin", "inputs": {"picture": "bark.png", "name": "oak"}}}}"""));
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private Path fileRead() throws IOException {
        return bench.session.wholePlan().files().first().toRealPath();
    }

    @Test
    void afterAPasteIntoAnotherFolder() throws IOException {
        GraphCommands commands = new GraphCommands(bench.session);
        commands.selectAll();
        String copied = commands.copy();
        bench.documents.open(Files.writeString(other.resolve("b.frond"), "{\"format\": 1}"));
        commands.paste(copied, Position.ORIGIN, bench);

        assertThat(fileRead()).isEqualTo(leaf.toRealPath());
        assertThat(bench.messages)
                .singleElement()
                .asString()
                .contains("node lost", "bark.png")
                .doesNotContain("oak");
    }

    @Test
    void afterSaveAsInEveryStateOfTheHistoryAndANewPathIsRelativeToTheNewFile() throws IOException {
        bench.set("mesh.color=#ff0000");
        bench.answers.add(other.resolve("b.frond"));
        bench.documents.saveAs();
        assertThat(bench.session.isModified()).isFalse();
        assertThat(bench.messages).singleElement().asString().contains("node lost", "bark.png");

        bench.session.undo();
        assertThat(fileRead()).isEqualTo(leaf.toRealPath());

        bench.set("mesh.file=leaf.obj");
        assertThat(fileRead()).isEqualTo(other.resolve("leaf.obj").toRealPath());
    }

    @Test
    void afterAnImportIntoALinkedFolder() throws IOException {
        Path copy = Files.createSymbolicLink(home.resolve("link"), other).resolve("b.frond");
        assertThat(Built.call("import", leaf.resolveSibling("a.frond"), "-o", copy)
                        .err())
                .contains("bark.png");

        for (Path path : List.of(copy, copy.toRealPath(), home.resolve("link/../away/b.frond"))) {
            bench.documents.open(path);
            assertThat(fileRead()).isEqualTo(leaf.toRealPath());
        }
    }
}
