package frond.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.app.widget.NumberRange;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.graph.Document;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import frond.engine.library.Library;
import frond.engine.library.LibraryEntry;
import frond.engine.library.LibraryFolder;
import frond.engine.library.Origin;
import frond.engine.library.Update;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LibraryIT {
    /** A stem with a height of 3 as its default, and a ball that nothing outside can reach. */
    private static final String SPECIES = """
   {"format": 1, "nodes": {"mine": {"type": "group",
     "exposedInputs": [{"name": "height", "to": [{"node": "trunk", "port": "height"}]},
       {"name": "radius", "to": [{"node": "trunk", "port": "radius"}]}],
     "exposedOutputs": [{"name": "wood", "from": "trunk"}],
     "nodes": {"trunk": {"type": "growth/trunk", "inputs": {"height": 3, "segments": 4}}, "ball": {"type": "core/sphere"}}}}}
   """;

    @TempDir
    Path home;

    private Bench bench;
    private Session session;
    private GraphCommands commands;
    private LiveLibrary library;
    private boolean adopt = true;

    @BeforeEach
    void saveASpecies() throws IOException {
        bench = new Bench(home);
        session = bench.session;
        commands = new GraphCommands(session);
        library = new LiveLibrary(session, LibraryFolder.in(home), bench, task -> {});
        bench.documents.open(Files.writeString(home.resolve("a.frond"), SPECIES));
        save("Pole");
    }

    @AfterEach
    void close() {
        library.close();
        bench.close();
    }

    private boolean save(String name) {
        boolean saved = library.save("mine", name, "A bare stem.", adopt).isPresent();
        session.setLibrary(Library.read(session.catalog(), library.folder()));
        bench.documents.save();
        return saved;
    }

    private void add(String title) {
        commands.add(
                Offer.all(session).stream()
                        .filter(offer -> offer.alone().title().equals(title))
                        .findFirst()
                        .orElseThrow(),
                Position.ORIGIN,
                (graph, node) -> graph);
    }

    private String value(String node, String port) {
        return session.wholePlan()
                .node(NodePath.parse(node))
                .input(port)
                .orElseThrow()
                .typed()
                .orElseThrow()
                .toString();
    }

    private Path useInAnotherGraph() {
        bench.documents.createNew();
        add("Pole");
        bench.set("pole.height=5");
        bench.answers.add(home.resolve("b.frond"));
        bench.documents.save();
        bench.documents.open(home.resolve("a.frond"));
        return home.resolve("b.frond");
    }

    @Test
    void aMendReachesAnotherGraphOnlyWhenAskedInOneStepThatKeepsTypedValues() {
        Path other = useInAnotherGraph();
        bench.set("mine/trunk.segments=9");
        bench.set("mine.radius=0.5");
        bench.set("mine.height=4");
        save("Pole");
        assertThat(session.library().olderCopies(session.graph())).isEmpty();

        bench.documents.open(other);
        Document before = session.document();
        assertThat(bench.messages).last().asString().contains("newer version of 1 group");
        assertThat(value("pole/trunk", "segments")).isEqualTo("4");

        new GroupCommands(session).updateFromLibrary(NodePath.ROOT, bench);
        assertThat(List.of(value("pole/trunk", "segments"), value("pole", "radius"), value("pole", "height")))
                .containsExactly("9", "0.5", "5");
        assertThat(session.library().olderCopies(session.graph())).isEmpty();
        session.undo();
        assertThat(session.document()).isEqualTo(before);
    }

    @Test
    void aMendNeedNotCarryItsGraphsValuesIntoOthers() {
        Path other = useInAnotherGraph();
        bench.set("mine/trunk.segments=9");
        bench.set("mine.radius=0.5");
        adopt = false;
        save("Pole");
        assertThat(value("mine", "radius")).isEqualTo("0.5");
        assertThat(session.library().olderCopies(session.graph())).isEmpty();

        bench.documents.open(other);
        new GroupCommands(session).updateFromLibrary(NodePath.ROOT, bench);
        assertThat(List.of(value("pole/trunk", "segments"), value("pole", "radius")))
                .containsExactly("9", "0.22");
    }

    @Test
    void theCommandLineSaysThatACopyIsOlderAndUpdatesIt() {
        Path other = useInAnotherGraph();
        session.editDocument("", document -> GroupPorts.hideInput(document, NodePath.parse("mine"), "height"));
        save("Pole");

        assertThat(Built.call(Built.installation(home), "inspect", other).err()).contains("newer \"Pole\"");
        assertThat(Built.call(Built.installation(home), "import", other, "--update", "-o", other)
                        .err())
                .contains("no longer has the input \"height\"");
        assertThat(Built.call(Built.installation(home), "inspect", other).err()).isEmpty();
        assertThat(Built.call("inspect", other).status())
                .as("with no library at all")
                .isZero();
    }

    @Test
    void savingAgainWithOnlyCardsMovedMakesNoCopyOlder() {
        Path other = useInAnotherGraph();
        session.editDocument(
                "",
                document -> document.edit(
                        NodePath.parse("mine"), graph -> graph.withPositions(Map.of("ball", new Position(900, 9)))));
        save("Pole");
        bench.documents.open(other);

        assertThat(session.library().olderCopies(session.graph())).isEmpty();
    }

    @Test
    void anotherEntryIsReplacedOnlyAfterAQuestion() throws IOException {
        String pole = Files.readString(home.resolve("library/Pole.frond"));
        assertThat(save("../Post")).isTrue();
        bench.answers.add(false);

        assertThat(save("POLE")).isFalse();
        assertThat(home.resolve("library/Pole.frond")).hasContent(pole);
        assertThat(home.resolve("library").toFile().list()).containsExactlyInAnyOrder("Pole.frond", ".._Post.frond");
    }

    @Test
    void aBackupHidesNoEntryAndAShippedSpeciesCanBeMended() throws IOException {
        Files.copy(home.resolve("library/Pole.frond"), home.resolve("library/A copy.frond"));
        bench.set("mine.height=4");
        save("Pole");
        bench.answers.add(true);
        save("Oak");

        assertThat(session.library().entries().values())
                .filteredOn(entry -> entry.name().matches("Pole|Oak"))
                .extracting(entry -> entry.name() + entry.origin().revision())
                .containsExactlyInAnyOrder("Pole2", "Oak3");
        assertThat(session.library().entries().get("growth/oak").group().doc()).isEqualTo("A bare stem.");
    }

    @Test
    void aBadFileInTheFolderIsNamedAndSpoilsNoOther() throws IOException {
        Files.writeString(home.resolve("library/bad.frond"), "{\"format\": 1}");
        Library read = Library.read(session.catalog(), library.folder());

        assertThat(read.warnings()).singleElement().asString().contains("bad.frond", "one group");
        assertThat(read.entries().values()).extracting(LibraryEntry::name).contains("Pole", "Oak");
    }

    @Test
    void anInputDrivesSeveralAndHasItsOwnDefaultRangeAndDoc() {
        NodePath mine = NodePath.parse("mine");
        session.editDocument(
                "",
                document -> GroupPorts.drive(
                        document,
                        mine,
                        session.plan().node("mine").input("height").orElseThrow(),
                        "ball",
                        "radius"));
        assertThat(value("mine/ball", "radius")).isEqualTo("3");
        bench.set("mine.height=6");
        assertThat(List.of(value("mine/ball", "radius"), value("mine/trunk", "height")))
                .containsOnly("6");

        session.editDocument(
                "",
                document -> GroupPorts.describe(
                        document, mine, "height", Group.ExposedInput.RANGE, Optional.of(Json.numbers(2, 7))));
        InputPort port =
                session.plan().node("mine").input("height").orElseThrow().port();
        assertThat(port.initial()).contains(Json.number(3));
        assertThat(NumberRange.of(port).softMax()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Oak", "Birch", "Pine", "Willow", "Palm", "Wild rose"})
    void aNewcomerAddsASpeciesAndHasAPlant(String name) throws InterruptedException {
        bench.documents.createNew();
        add(name);
        bench.finishEvaluation();

        assertThat(bench.evaluation.live().currentScene().orElseThrow().triangleCount())
                .isGreaterThan(10_000);
        assertThat(session.selectedNode().orElseThrow().inputs())
                .hasSizeBetween(3, 6)
                .allSatisfy(input ->
                        assertThat(input.typed()).isEqualTo(input.port().initial()));
        assertThat(Offer.all(session))
                .filteredOn(offer -> offer.alone().title().equals(name))
                .allMatch(offer -> offer.thumbnail().get().isPresent());
    }

    @Test
    void aCopyWithChangesOfItsOwnIsReplacedOnlyAfterAQuestion() {
        Path other = useInAnotherGraph();
        bench.set("mine/trunk.segments=9");
        save("Pole");
        bench.documents.open(other);
        bench.set("pole/trunk.tip=0.9");

        bench.answers.add(false);
        new GroupCommands(session).updateFromLibrary(NodePath.ROOT, bench);
        assertThat(bench.messages).contains("Pole, node pole");
        assertThat(List.of(value("pole/trunk", "tip"), value("pole/trunk", "segments")))
                .containsExactly("0.9", "4");

        bench.answers.add(true);
        new GroupCommands(session).updateFromLibrary(NodePath.ROOT, bench);
        assertThat(List.of(value("pole/trunk", "tip"), value("pole/trunk", "segments")))
                .containsExactly("0.1", "9");
    }

    @Test
    void theLastVersionOfAnEntryCanBeHadBack() {
        bench.set("mine/trunk.segments=9");
        save("Pole");
        bench.documents.open(home.resolve("library/earlier/Pole 1.frond"));
        assertThat(value("group/trunk", "segments")).isEqualTo("4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Norway spruce", "Pole"})
    void anUnchangedCopyIsUpdatedEvenIfItsOwnVersionIsGone(String name) {
        bench.documents.createNew();
        add(name);
        String id = session.graph().nodes().keySet().iterator().next();
        bench.set(id + ".height=7");
        LibraryEntry entry = session.library().entries().values().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        Origin newer = new Origin(entry.origin().id(), "another", 9);
        Library without = new Library(
                Map.of(
                        newer.id(),
                        new LibraryEntry(
                                newer,
                                entry.group().withExtra("library", Optional.empty()),
                                entry.folder(),
                                entry.thumbnail())),
                List.of(),
                List.of());

        Update update = Update.of(session.document(), NodePath.ROOT, without, session.planner(), false);
        assertThat(update.edited()).isEmpty();
        assertThat(without.olderCopies(update.document().graph())).isEmpty();
    }

    @Test
    void twoFilesWithOneIdAreBothOfferedAndTheCommandLineKeepsAnEditedCopy() throws IOException {
        Path twin = Path.of("src/test/resources/brought/library-twin");
        Path saved = home.resolve("c.frond");
        for (String name : List.of("Elm.frond", "Elm (copy).frond")) {
            Files.copy(twin.resolve("library/" + name), home.resolve("library/" + name));
        }
        assertThat(Library.read(session.catalog(), library.folder()).entries().values())
                .extracting(LibraryEntry::name)
                .contains("Elm", "Elm (copy)");

        assertThat(Built.call(Built.installation(home), "import", twin.resolve("edited.frond"), "--update", "-o", saved)
                        .err())
                .contains("node group: \"Elm\" is not updated");
        assertThat(saved).content().contains("\"radius\": 0.9");
        Built.call(
                Built.installation(home),
                "import",
                twin.resolve("edited.frond"),
                "--update",
                "--discard-edits",
                "-o",
                saved);
        assertThat(saved).content().contains("\"height\": 20");
        assertThat(Built.call(Built.installation(home), "import", twin.resolve("g.frond"), "--update", "-o", saved)
                        .err())
                .isEmpty();
    }
}
