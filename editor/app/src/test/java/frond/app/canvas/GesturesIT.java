package frond.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.geometry.Skeleton;
import frond.app.Built;
import frond.app.session.GroupCommands;
import frond.app.session.Offer;
import frond.app.session.ScriptedPrompts;
import frond.app.session.Session;
import frond.engine.edit.Selection;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.CardState;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import frond.engine.layout.CardShape;
import frond.engine.plan.Digest;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import java.awt.Choice;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each gesture, on the plant graph: grow feeds tubes and scene, and tubes feeds scene. */
class GesturesIT implements Popups {
    private static final Point2D EMPTY = new Point(-500, 900);

    private final Session session = new Session(Built.INSTALLATION.catalog());
    private final List<String> messages = new ArrayList<>();
    private final List<String> offered = new ArrayList<>();
    private final CanvasModel model = new CanvasModel(session, this);
    private final Gestures gestures = new Gestures(model);
    private String answer = "";
    private Pointer.Button button = Pointer.Button.LEFT;
    private boolean shift;
    private boolean command;

    @BeforeEach
    void open() {
        OpenedDocument plant = new GraphFiles(session.catalog()).open(Built.graph("plant"), Optional.empty());
        Map<String, Position> places =
                Map.of("grow", new Position(0, 0), "tubes", new Position(500, -200), "scene", new Position(1000, 0));
        session.open(
                plant.withDocument(plant.document().edit(NodePath.ROOT, graph -> graph.withPositions(places))), false);
        session.onMessage(messages::add);
        session.select(Selection.NONE);
        model.setViewport(new Viewport(0, 0, 1));
    }

    @Override
    public void searchNodes(Point2D place, Function<PlannedNode, OptionalInt> fit, Consumer<Offer> chosen) {
        List<Offer> fitting = Offer.all(session).stream()
                .filter(offer -> fit.apply(offer.alone()).isPresent())
                .toList();
        fitting.forEach(offer -> offered.add(offer.alone().node().type()));
        fitting.stream()
                .filter(offer -> offer.alone().node().type().equals(answer))
                .forEach(chosen);
    }

    @Override
    public void choose(Point2D place, List<Choice> choices) {
        choices.forEach(choice -> offered.add(choice.text()));
        choices.stream()
                .filter(choice -> choice.text().equals(answer))
                .forEach(choice -> choice.action().run());
    }

    @Override
    public void contextMenu(Point2D place) {
        offered.add("menu");
    }

    @Override
    public void edit(Socket.In in) {
        offered.add("edit " + in.input().name());
    }

    @Override
    public void rename() {
        offered.add("rename");
    }

    private Pointer at(Point2D place, int clicks) {
        return new Pointer(place, button, shift, command, clicks);
    }

    private void click(Point2D place, int times) {
        for (int clicks = 1; clicks <= times; clicks++) {
            gestures.press(at(place, clicks));
            gestures.release(at(place, clicks));
        }
    }

    private void hold(Point2D from, Point2D to) {
        gestures.press(at(from, 1));
        gestures.drag(at(new Point2D.Double((from.getX() + to.getX()) / 2, (from.getY() + to.getY()) / 2), 1));
        gestures.drag(at(to, 1));
    }

    private void drag(Point2D from, Point2D to) {
        hold(from, to);
        gestures.release(at(to, 1));
    }

    private Point2D header(String id) {
        Rectangle2D box = model.layout().card(id).box();
        return new Point2D.Double(box.getCenterX(), box.getY() + 10);
    }

    private Socket.Out out(String id, int index) {
        return model.layout().card(id).outs().get(index);
    }

    private Socket.In in(String id, String name) {
        return model.layout().card(id).ins().stream()
                .filter(in -> in.input().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private List<String> sources(String id) {
        return session.graph().node(id).wires().stream().map(Input.Wire::node).toList();
    }

    private void add(String type, Point2D place) {
        answer = type;
        click(place, 2);
        offered.clear();
    }

    private Point2D value(String id, String name) {
        Rectangle2D field = Card.field(in(id, name));
        return new Point2D.Double(field.getCenterX(), field.getCenterY());
    }

    private String typed(String id, String name) {
        return session.plan()
                .node(id)
                .input(name)
                .orElseThrow()
                .typed()
                .orElseThrow()
                .asText();
    }

    private WireShape wire(String from, String to) {
        return model.layout().wireShapes().stream()
                .filter(shape ->
                        shape.wire().node().equals(from) && shape.to().nodeId().equals(to))
                .findFirst()
                .orElseThrow();
    }

    private Point2D besideTheSourceOf(WireShape wire) {
        return new Point2D.Double(
                wire.from().center().getX() + 14, wire.from().center().getY());
    }

    @Test
    void aNumberOnACardIsDraggedAsOneStepAndTheCardStays() {
        session.edit(
                "Set",
                graph -> graph.change("tubes", node -> node.withInput("sides", new Input.Typed(Json.number(3)))));
        Point2D start = value("tubes", "sides");
        // The slider runs from 3 to 24 over the card's width.
        drag(start, new Point2D.Double(start.getX() + CardShape.WIDTH / 3.0, start.getY()));

        assertThat(typed("tubes", "sides")).isEqualTo("10");
        assertThat(session.graph().position("tubes")).isEqualTo(new Position(500, -200));
        assertThat(session.history().undoLabels()).containsExactly("Change Sides", "Set");
    }

    @Test
    void aClickOnAValueEditsChoosesOrSwitchesIt() {
        click(value("tubes", "sides"), 2);
        assertThat(offered).containsOnly("edit sides");

        add("flames/variation", EMPTY);
        answer = "Swirl";
        click(value("variation", "kind"), 1);
        assertThat(session.plan().title("variation")).isEqualTo("Swirl");

        add("core/cut-limb", new Point(-900, 900));
        click(value("cut-limb", "whole"), 1);
        assertThat(typed("cut-limb", "whole")).isEqualTo("true");
    }

    @Test
    void aFoldedCardIsItsTitleAndKeepsItsWires() {
        Rectangle2D mark = model.layout().card("tubes").foldMark();
        int wires = model.layout().wireShapes().size();
        click(new Point2D.Double(mark.getCenterX(), mark.getCenterY()), 1);

        assertThat(model.layout().card("tubes").box().getHeight()).isEqualTo(CardShape.HEADER);
        assertThat(model.layout().wireShapes()).hasSize(wires);
    }

    @Test
    void aReroutePointIsAddedDraggedAndRemovedWithoutAnyEvaluation() {
        Digest before = session.plan().node("scene").step().orElseThrow().digest();
        Point2D place = besideTheSourceOf(wire("tubes", "scene"));
        click(place, 2);
        drag(place, new Point(850, -400));

        assertThat(wire("tubes", "scene").reroutes()).containsExactly(new Point2D.Double(850, -400));
        assertThat(wire("tubes", "scene").touches(new Rectangle2D.Double(848, -402, 4, 4)))
                .isTrue();
        assertThat(session.plan().node("scene").step().orElseThrow().digest()).isEqualTo(before);
        click(new Point(850, -400), 2);
        assertThat(session.graph().node("scene").extra(CardState.FIELD)).isEmpty();
    }

    @Test
    void aRightClickOnAWireIsAboutTheWire() {
        button = Pointer.Button.RIGHT;
        answer = "Unplug";
        click(besideTheSourceOf(wire("tubes", "scene")), 1);

        assertThat(offered).containsExactly("Insert Node…", "Add Reroute Point", "Mute", "Unplug");
        assertThat(sources("scene")).doesNotContain("tubes");
    }

    @Test
    void inEveryExampleTitlesDifferNoWireRunsBehindACardAndSomethingIsPinned() {
        List<String> faults = new ArrayList<>();
        for (String example : session.catalog().examples().keySet()) {
            session.open(session.files().example(example), false);
            Collection<Card> cards = model.layout().cards();
            assertThat(cards.stream().map(model.layout()::title)).as(example).doesNotHaveDuplicates();
            assertThat(cards.stream().flatMap(card -> card.state().pinned().stream()))
                    .as(example)
                    .isNotEmpty();
            model.layout()
                    .wireShapes()
                    .forEach(wire -> cards.stream()
                            .filter(card -> wire.touches(CanvasLayout.grown(card.box(), -3)))
                            .forEach(card ->
                                    faults.add(example + ": " + wire.wire().node() + " behind " + card.id())));
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"twist, Displace", "season, Gradient", "spruce, Species"})
    void theSearchFindsWhatPeopleWant(String query, String name) {
        assertThat(SearchPopup.matching(
                                SearchPopup.entries(Offer.all(session), any -> OptionalInt.of(0), (offer, typed) -> {}),
                                query)
                        .stream()
                        .limit(4)
                        .map(SearchPopup.Entry::name))
                .contains(name);
    }

    @Test
    void aDoubleClickOnNothingAddsANodeThere() {
        add("core/tubes", EMPTY);
        assertThat(model.layout().card("tubes2").box().contains(EMPTY)).isTrue();
        assertThat(session.selection()).isEqualTo(Selection.ofNode("tubes2"));
        assertThat(session.shown()).contains(NodePath.parse("scene"));
    }

    @Test
    void theSearchFindsByNameLettersCategoryAndDoc() {
        List<SearchPopup.Entry> entries =
                SearchPopup.entries(Offer.all(session), any -> OptionalInt.of(0), (offer, query) -> {});
        assertThat(Stream.of("gro", "game", "chgm", "fractals chaos", "walker attractor", "Colour")
                        .map(query ->
                                SearchPopup.matching(entries, query).get(0).name()))
                .containsExactly("Grow", "Chaos Game", "Chaos Game", "Chaos Game", "Attractor", "Color");
        assertThat(SearchPopup.matching(entries, "fruit"))
                .extracting(SearchPopup.Entry::name)
                .contains("Flower Sites");
        assertThat(SearchPopup.matching(entries, "vine"))
                .extracting(SearchPopup.Entry::name)
                .contains("Cling");
    }

    @Test
    void aSkeletonIsOfferedTubesFirstAndAProgressTakesTheFraction() {
        Function<PlannedNode, OptionalInt> fit = node -> node.inputs().stream()
                .filter(input -> input.type() == Skeleton.class)
                .mapToInt(any -> 0)
                .min();
        assertThat(SearchPopup.matching(SearchPopup.entries(Offer.all(session), fit, (offer, query) -> {}), "")
                        .get(0)
                        .name())
                .isEqualTo("Tubes");

        add("core/growth", EMPTY);
        answer = "core/time";
        drag(in("growth", "progress").center(), new Point(-900, 900));
        assertThat(session.graph().node("growth").wires().get(0).port()).contains("fraction");
    }

    @Test
    void aNewCardNeverLandsOnAnother() {
        answer = "core/tubes";
        for (int round = 0; round < 4; round++) {
            model.searchAndAdd(header("grow"));
            model.commands().duplicate();
        }

        assertThat(model.layout().cards())
                .hasSize(11)
                .allSatisfy(card ->
                        assertThat(model.layout().within(card.box()).nodes()).containsExactly(card.id()));
    }

    @Test
    void aWireDroppedOnNothingOffersNodesThatFitAndWiresTheChosenOne() {
        answer = "core/segment-sites";
        drag(out("grow", 0).center(), EMPTY);
        assertThat(offered).contains("core/tubes", "core/scene").doesNotContain("chaos/game", "core/number");
        assertThat(sources("segment-sites")).containsExactly("grow");

        answer = "core/seeds";
        drag(in("grow", "seed").center(), new Point(-900, 0));
        assertThat(sources("grow")).containsExactly("seeds");
        assertThat(out("tubes", 0).output().list()).isTrue();
    }

    @Test
    void portsThatCannotTakeAWireFadeAndARefusalSaysWhy() {
        hold(out("tubes", 0).center(), in("tubes", "skeleton").center());
        Gesture wire = gestures.current().orElseThrow();
        assertThat(Stream.of(in("scene", "objects"), in("grow", "density"), out("grow", 0))
                        .map(wire::fades))
                .containsExactly(false, true, true);
        gestures.release(at(in("grow", "density").center(), 1));

        drag(out("scene", 0).center(), in("scene", "objects").center());
        assertThat(messages)
                .containsExactly(
                        "Density takes number, but this wire carries mesh.",
                        "That would make a cycle: a node cannot feed itself.");
        assertThat(session.isModified()).isFalse();
    }

    @Test
    void aPluggedWireIsPickedUpToRewireOrUnplugInOneStep() {
        add("core/tubes", EMPTY);
        drag(in("tubes", "skeleton").center(), in("tubes2", "skeleton").center());
        assertThat(List.of(sources("tubes"), sources("tubes2"))).containsExactly(List.of(), List.of("grow"));
        session.undo();
        assertThat(List.of(sources("tubes"), sources("tubes2"))).containsExactly(List.of("grow"), List.of());

        drag(in("scene", "objects").center(), new Point(800, 500));
        assertThat(sources("scene")).containsExactly("tubes");
    }

    @Test
    void aWireDroppedOnACardOffersTheInputsThatItDoesNotList() {
        add("core/number", EMPTY);
        answer = "Crookedness";
        drag(out("number", 0).center(), header("grow"));
        assertThat(offered).contains("Length", "Seed").doesNotContain("Colors");
        assertThat(in("grow", "crookedness").input().wires()).hasSize(1);
        answer = "Density";
        drag(out("number", 0).center(), header("grow"));
        drag(in("grow", "density").center(), new Point(-300, 300));
        assertThat(in("grow", "density").input().typedValue())
                .as("the value from before the wire")
                .contains(0.6);

        add("core/formula", new Point(0, 900));
        answer = "Variables: a new one";
        drag(out("number", 0).center(), header("formula"));
        assertThat(in("formula", "variables.a").input().wires()).hasSize(1);
    }

    @Test
    void aCardDroppedOnAWireGoesIntoItAndDeleteAndHealTakesItOut() {
        add("core/switch", EMPTY);
        Point2D onWire = new Point2D.Double(600, 60);
        drag(header("switch"), onWire);
        assertThat(List.of(sources("switch"), sources("scene")))
                .containsExactly(List.of("grow"), List.of("tubes", "switch"));

        model.commands().delete(true);
        assertThat(session.graph().node("scene").wires().get(1))
                .isEqualTo(new Input.Wire("grow", Optional.of("leaves")));
    }

    @Test
    void theMenuConnectsInsertsAndUnplugsWithoutADrag() {
        add("core/switch", new Point(350, 500));
        session.select(new Selection(Set.of("grow", "switch", "tubes"), Set.of()));
        model.commands().insertBetween();
        assertThat(List.of(sources("switch"), sources("tubes"))).containsExactly(List.of("grow"), List.of("switch"));

        session.select(new Selection(Set.of("tubes", "scene"), Set.of()));
        model.commands().unplug();
        assertThat(sources("scene")).containsExactly("grow");
        model.commands().connect();
        assertThat(sources("scene")).containsExactly("grow", "tubes");
    }

    @Test
    void aStrokeCutsTheWiresThatItCrosses() {
        button = Pointer.Button.RIGHT;
        command = true;
        drag(new Point(850, -400), new Point(850, 400));
        assertThat(List.of(sources("tubes"), sources("scene"))).containsExactly(List.of("grow"), List.of());
    }

    @Test
    void theEyeOrAChordPreviewsANode() {
        Rectangle2D eye = model.layout().card("tubes").eye();
        click(new Point2D.Double(eye.getCenterX(), eye.getCenterY()), 1);
        assertThat(session.shown()).contains(NodePath.parse("tubes"));
        shift = true;
        command = true;
        click(header("grow"), 1);
        assertThat(session.shown()).contains(NodePath.parse("grow"));
    }

    @Test
    void clicksShiftClicksAndBoxesSelect() {
        click(header("grow"), 1);
        shift = true;
        click(header("scene"), 1);
        assertThat(session.selection().nodes()).containsExactly("grow", "scene");
        click(header("grow"), 1);
        assertThat(session.selection().nodes()).containsExactly("scene");
        shift = false;
        drag(new Point(-50, -300), new Point(550, 20));
        assertThat(session.selection().nodes()).containsExactly("grow", "tubes");
        click(EMPTY, 1);
        assertThat(session.selection()).isEqualTo(Selection.NONE);
        assertThat(session.undoLabel()).isEmpty();
    }

    @Test
    void aMoveIsOneStepThatReplansNothingAndEscLeavesRedoIntact() {
        Plan plan = session.wholePlan();
        model.commands().selectAll();
        drag(
                header("grow"),
                new Point2D.Double(header("grow").getX() + 30, header("grow").getY() + 40));
        assertThat(session.graph().position("scene")).isEqualTo(new Position(1030, 40));
        assertThat(session.wholePlan()).isSameAs(plan);
        session.undo();

        hold(header("grow"), EMPTY);
        session.abortGesture();
        gestures.drag(at(EMPTY, 1));
        gestures.release(at(EMPTY, 1));
        assertThat(session.isModified()).isFalse();
        assertThat(session.redoLabel()).contains("Move");
    }

    @Test
    void bypassDuplicateCopyAndPaste() {
        click(header("tubes"), 1);
        model.commands().toggleBypass();
        assertThat(out("tubes", 0).output().source()).isEmpty();
        model.commands().duplicate();
        assertThat(sources("tubes2")).containsExactly("grow");

        session.select(new Selection(Set.of("tubes", "scene"), Set.of()));
        model.commands().paste(model.commands().copy(), new Position(0, 700), new ScriptedPrompts());
        assertThat(List.of(sources("tubes3"), sources("scene2"))).containsExactly(List.of(), List.of("tubes3"));
        assertThat(session.graph().position("tubes3")).isEqualTo(new Position(0, 700));
        model.commands().paste("plain words", Position.ORIGIN, new ScriptedPrompts());
        assertThat(messages).singleElement().asString().contains("neither nodes nor text that imports");
    }

    @Test
    void aGrammarFromAWebPageIsPastedAsNodes() {
        model.commands()
                .paste(
                        "variables : A B\nconstants : + −\nstart  : A\nrules  : (A → B−A−B), (B → A+B+A)\nangle  : 60 degrees\n",
                        Position.ORIGIN,
                        new ScriptedPrompts());
        assertThat(sources("turtle")).containsExactly("derive");
        assertThat(session.plan().node("turtle").input("angle").orElseThrow().typedValue())
                .contains(60.0);
        assertThat(session.plan().node("turtle").input("drawing").orElseThrow().typedValue())
                .contains("AB");
        assertThat(session.plan().node("derive").input("rules").orElseThrow().typedValue())
                .contains("A → B-A-B\nB → A+B+A");
        assertThat(messages).isEmpty();
    }

    @Test
    void aGrammarWithAnErrorIsPastedAndItsNodeNamesTheLine() {
        model.commands().paste("axiom: F\nG -> GG\nF -> F[", Position.ORIGIN, new ScriptedPrompts());

        assertThat(session.plan().node("derive").input("rules").orElseThrow().typedValue())
                .contains("\nG -> GG\nF -> F[");
        assertThat(messages).isEmpty();
    }

    @Test
    void aGroupIsEnteredLeftPastedIntoItselfAsACopyAndUngrouped() {
        session.select(new Selection(Set.of("grow", "tubes"), Set.of()));
        new GroupCommands(model.session()).group();
        String copy = model.commands().copy();
        click(header("group"), 2);
        assertThat(session.graph().nodes()).containsOnlyKeys("grow", "tubes");
        model.commands().paste(copy, Position.ORIGIN, new ScriptedPrompts());
        assertThat(session.document().graph().depth()).isEqualTo(2);
        session.undo();

        session.goTo(NodePath.ROOT);
        new GroupCommands(model.session()).ungroup();
        assertThat(sources("scene")).containsExactly("tubes", "grow");
        click(header("grow"), 2);
        assertThat(offered).containsExactly("rename");
    }

    @Test
    void aNoteCarriesItsNodesIsResizedAndFollowsATidy() {
        click(header("tubes"), 1);
        model.commands().addNote(Position.ORIGIN);
        Rectangle2D box = CanvasLayout.box(session.graph().notes().get(0));
        drag(
                new Point2D.Double(box.getX() + 20, box.getY() + 10),
                new Point2D.Double(box.getX() + 20, box.getY() - 90));
        assertThat(session.graph().position("tubes")).isEqualTo(new Position(500, -300));
        drag(
                new Point2D.Double(box.getMaxX() - 4, box.getMaxY() - 104),
                new Point2D.Double(box.getMaxX() + 56, box.getMaxY() - 104));
        assertThat(session.graph().notes().get(0).width()).isEqualTo((int) box.getWidth() + 60);

        model.commands().tidy();
        assertThat(session.graph().position("scene").x()).isLessThan(700);
        assertThat(CanvasLayout.box(session.graph().notes().get(0))
                        .contains(model.layout().card("tubes").box()))
                .isTrue();
    }

    @Test
    void theViewPansZoomsAtThePointerAndFrames() {
        gestures.setSpaceDown(true);
        drag(
                header("grow"),
                new Point2D.Double(header("grow").getX() + 30, header("grow").getY()));
        gestures.setSpaceDown(false);
        button = Pointer.Button.MIDDLE;
        drag(new Point(0, 0), new Point(0, 50));
        assertThat(model.viewport()).isEqualTo(new Viewport(30, 50, 1));
        button = Pointer.Button.RIGHT;
        click(EMPTY, 1);
        assertThat(offered).containsExactly("menu");

        Viewport zoomed = model.viewport().scrolled(at(new Point(200, 100), 0), -3, false);
        assertThat(zoomed.zoom()).isGreaterThan(1);
        assertThat(zoomed.toCanvas(new Point(200, 100)).distance(170, 50)).isLessThan(1e-9);
        assertThat(model.viewport().scrolled(at(EMPTY, 0), 1, true)).isEqualTo(new Viewport(30, 10, 1));

        Rectangle2D all = model.layout().bounds(Selection.all(session.graph())).orElseThrow();
        assertThat(Viewport.framing(all, 600, 300)
                        .toCanvas(new Rectangle(600, 300))
                        .contains(all))
                .isTrue();
        assertThat(session.isModified()).isFalse();
    }
}
