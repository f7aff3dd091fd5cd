package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The files that an export writes beside the one that the user names. */
class CompanionsIT extends Renders {
    private static final Path BROUGHT = Path.of("src/test/resources/brought");
    private static final Path TREE = BROUGHT.resolve("lod.frond");

    private List<String> models() {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.endsWith(".glb"))
                .sorted()
                .toList();
    }

    @Test
    void aFileThatFrondDidNotWriteIsNamedAndKeptUnlessTheUserSaysOtherwise() throws IOException {
        Path mine = Files.writeString(folder.resolve("leaf.mtl"), "# hand-made");
        Path graph = BROUGHT.resolve("neighbour/g.frond");

        assertThat(render(graph, "leaf.obj").err()).contains(mine.toString(), "--overwrite");
        assertThat(folder.toFile().list()).containsExactly("leaf.mtl");
        assertThat(mine).hasContent("# hand-made");

        export(graph, "leaf.obj", "--overwrite");
        export(graph, "leaf.obj", "--set", "mat.name=other");
        assertThat(mine).content().contains("newmtl other");

        Files.writeString(mine, "# edited", StandardOpenOption.APPEND);
        assertThat(render(graph, "leaf.obj").status()).isOne();
        assertThat(mine).content().endsWith("# edited");
    }

    @Test
    void staleLevelsGoButNoneThatTheUserMadeOrEdited() throws IOException {
        export(TREE, "oak.glb");
        assertThat(models()).containsExactly("oak.LOD1.glb", "oak.LOD2.glb", "oak.LOD3.glb", "oak.glb");
        Files.writeString(folder.resolve("oak.LOD3.glb"), "edited");
        Files.writeString(folder.resolve("oak.LOD4.glb"), "mine");

        assertThat(render(TREE, "oak.glb", "--set", "lod.levels=2").err()).contains("oak.LOD3.glb", "edited");
        assertThat(models()).containsExactly("oak.LOD1.glb", "oak.LOD3.glb", "oak.LOD4.glb", "oak.glb");

        export(TREE, "oak.glb", "--option", "separate=false");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("oak.LOD3.glb", "oak.LOD4.glb", "oak.glb");
    }
}
