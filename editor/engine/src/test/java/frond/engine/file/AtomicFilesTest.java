package frond.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The mover stands in for Windows, which refuses to move or replace a file that another program has open. */
class AtomicFilesTest {
    @TempDir
    Path folder;

    private AtomicFiles written(String held, int refusals) throws IOException {
        AtomicInteger left = new AtomicInteger(refusals);
        AtomicFiles files = new AtomicFiles((from, to) -> {
            if ((from.endsWith(held) || to.endsWith(held)) && left.getAndDecrement() > 0) {
                throw new AccessDeniedException(to.toString());
            }
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        });
        for (String name : List.of("a.obj", "fresh", "a.mtl")) {
            files.open(name.equals("fresh") ? folder.resolve(name) : Files.writeString(folder.resolve(name), "old"))
                    .write("new".getBytes(UTF_8));
        }
        return files;
    }

    @Test
    void aFileThatIsHeldForAMomentIsReplaced() throws IOException {
        try (AtomicFiles files = written("a.obj", 2)) {
            files.commit();
        }

        assertThat(folder.toFile().listFiles())
                .hasSize(3)
                .allSatisfy(file -> assertThat(file).hasContent("new"));
    }

    @Test
    void oneThatStaysHeldIsNamedAndTheOthersStayOldAndTheNewOnesAreKept() throws IOException {
        try (AtomicFiles files = written("a.mtl", 1000)) {
            assertThatThrownBy(files::commit).hasMessageContainingAll("a.mtl", "another program");
            assertThat(files.rescue().toFile().listFiles())
                    .hasSize(3)
                    .allSatisfy(file -> assertThat(file).hasContent("new"));
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.obj", "a.mtl", "a-new");
        assertThat(folder.resolve("a.obj")).hasContent("old");
    }

    @Test
    void aWriterClearsWhatAKilledOneLeftButNotWhatALiveOneHolds(@TempDir Path shared) throws IOException {
        String killed = ".frond-" + new UUID(1, 2);
        String live = ".frond-" + new UUID(3, 4);
        for (String name : List.of(
                killed + ".tmp",
                killed + ".0.tmp",
                killed + ".1.tmp.old",
                live + ".tmp",
                live + ".0.tmp",
                ".frond-mine.tmp")) {
            Files.createFile(shared.resolve(name));
        }
        try (FileChannel marker = FileChannel.open(shared.resolve(live + ".tmp"), StandardOpenOption.WRITE)) {
            marker.lock();
            AtomicFiles.write(shared.resolve("a"), stream -> stream.write(1));
        }
        assertThat(shared.toFile().list())
                .containsExactlyInAnyOrder(
                        "a", killed + ".1.tmp.old", live + ".tmp", live + ".0.tmp", ".frond-mine.tmp");
    }
}
