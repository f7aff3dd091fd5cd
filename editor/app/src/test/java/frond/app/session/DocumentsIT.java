package frond.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.scene.Camera;
import frond.app.Built;
import frond.app.timeline.Playback;
import frond.engine.file.GraphWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DocumentsIT {
    @TempDir
    Path home;

    private Bench bench;
    private Path file;

    @BeforeEach
    void openAndEdit() throws IOException {
        file = Files.writeString(
                Files.createDirectory(home.resolve("work")).resolve("plant.frond"),
                Files.readString(Built.graph("plant")));
        bench = new Bench(home);
        bench.documents.open(file);
        bench.set("grow.seed=4242");
    }

    @AfterEach
    void close() {
        bench.answers.clear();
        bench.close();
    }

    /** An editor that makes one edit and then waits to be killed. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) throws InterruptedException {
            Bench bench = new Bench(Path.of(arguments[0]));
            bench.documents.open(Path.of(arguments[1]));
            bench.set("grow.seed=777");
            new CountDownLatch(1).await();
        }
    }

    @Test
    void workSurvivesAKillAndComesBackPaused() throws IOException, InterruptedException {
        Path shared = Files.createDirectories(home.resolve("shared/recovery")).getParent();
        Process victim = Built.java(Stream.of(
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Djava.io.tmpdir=" + home,
                        "-Dfrond.distribution=" + Built.FOLDER,
                        Victim.class.getName(),
                        shared,
                        file))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (Bench next = new Bench(shared)) {
            while (victim.isAlive()
                    && Stream.of(shared.resolve("recovery").toFile().list())
                            .noneMatch(name -> name.endsWith(".frond"))) {
                Thread.sleep(20);
            }
            assertThat(next.documents.offerRecovery())
                    .as("a running editor's work is not offered")
                    .isFalse();
            victim.destroyForcibly().waitFor();

            next.answers.addAll(List.of(UserPrompts.Found.LATER, UserPrompts.Found.RECOVER));
            assertThat(next.documents.offerRecovery()).isFalse();
            assertThat(next.documents.offerRecovery()).isTrue();
            assertThat(next.session.isModified()).isTrue();
            assertThat(next.evaluation.isPaused()).isTrue();
            assertThat(next.evaluation.live().isRunning()).isFalse();

            assertThat(next.documents.save()).isTrue();
            assertThat(file).content().contains("\"seed\": 777").doesNotContain("recovered");
            next.evaluation.setPaused(false);
            next.finishEvaluation();
            assertThat(next.evaluation.live().scene()).isPresent();
        } finally {
            victim.destroyForcibly();
        }
        assertThat(shared.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void twoEditorsKeepTheirOwnCopies() throws IOException {
        bench.documents.flushAutosave();
        try (Bench other = new Bench(home)) {
            assertThat(other.documents.offerRecovery()).isFalse();
            other.documents.openExample("star");
            other.set("polygon.count=6");
            other.documents.flushAutosave();
        }
        bench.recovery.close();
        List<Recovery.Orphan> left = new Recovery(home).orphans();
        assertThat(left)
                .singleElement()
                .satisfies(orphan -> assertThat(orphan.work()).isEqualTo(bench.session.asSaved()));
        left.get(0).discard();
    }

    @Test
    void unsavedWorkIsDroppedOnlyWhenTheUserSaysSo() {
        bench.answers.add(UserPrompts.Unsaved.CANCEL);
        bench.documents.createNew();
        assertThat(bench.session.graph().nodes()).containsKey("grow");

        bench.documents.open(home.resolve("missing.frond"));
        assertThat(bench.messages).singleElement().asString().contains("missing.frond");
        assertThat(bench.session.isModified()).isTrue();

        bench.answers.add(UserPrompts.Unsaved.SAVE);
        bench.documents.open(file);
        assertThat(file).content().contains("4242");
        assertThat(GraphWriter.write(bench.session.document())).contains("4242");
        assertThat(bench.session.isModified()).isFalse();
    }

    @Test
    void workThatTheUserLetsGoIsNotOfferedBack() {
        bench.documents.flushAutosave();
        bench.answers.add(UserPrompts.Unsaved.DISCARD);
        assertThat(bench.documents.close()).isTrue();
        bench.session.setTime(0, false);
        bench.documents.flushAutosave();
        assertThat(home.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void aFailedSaveLeavesTheDocumentOpenAndModified() throws IOException {
        Files.delete(file);
        Files.delete(file.getParent());
        bench.answers.add(UserPrompts.Unsaved.SAVE);

        assertThat(bench.documents.close()).isFalse();
        assertThat(bench.session.isModified()).isTrue();
        assertThat(bench.messages).singleElement().asString().contains("Cannot write", "still open");
    }

    @Test
    void aFileThatChangedOnDiskIsNotOverwrittenUnasked() throws IOException {
        Files.writeString(file, "theirs");
        bench.answers.addAll(List.of(UserPrompts.Conflict.CANCEL, UserPrompts.Conflict.OVERWRITE));
        assertThat(bench.documents.save()).isFalse();
        assertThat(file).hasContent("theirs");
        assertThat(bench.documents.save()).isTrue();
        bench.set("grow.seed=5");
        assertThat(bench.documents.save()).isTrue();
        assertThat(file).content().contains("\"seed\": 5");
    }

    @Test
    void anExampleIsAnUnsavedCopyAndSaveAsAsksBeforeReplacing() {
        bench.answers.addAll(
                List.of(UserPrompts.Unsaved.DISCARD, file.resolveSibling("plant"), false, home.resolve("mine")));
        bench.documents.openExample("star");
        assertThat(bench.documents.save()).isFalse();
        assertThat(bench.documents.save()).isTrue();

        assertThat(file).content().doesNotContain("chaos");
        assertThat(new Preferences(home).recentFiles()).containsExactly(home.resolve("mine.frond"), file);
    }

    @Test
    void theCameraIsSavedButIsNoEditAndUndoClearsTheMark() {
        bench.session.undo();
        bench.session.views().move(Optional.of(new Camera.Flat(1, 2, 3)));
        assertThat(bench.session.isModified()).isFalse();
        assertThat(bench.session.redoLabel()).isPresent();
        bench.documents.save();
        assertThat(file).content().contains("\"center\": [1, 2]");
    }

    @Test
    void playingLoopsOrStopsAtTheEnd() {
        AtomicLong nanos = new AtomicLong();
        Playback playback = new Playback(bench.session, nanos::get);
        playback.toggle();
        nanos.addAndGet(7_500_000_000L);
        playback.tick();
        assertThat(bench.session.moment().seconds()).isEqualTo(1.5);

        playback.setLooping(false);
        nanos.addAndGet(7_500_000_000L);
        playback.tick();
        assertThat(bench.session.moment().seconds()).isEqualTo(6);
        assertThat(bench.session.isPlaying()).isFalse();
    }
}
