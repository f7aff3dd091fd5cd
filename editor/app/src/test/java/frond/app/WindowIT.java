package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.geometry.Material;
import frond.api.scene.Camera;
import frond.app.canvas.Places;
import frond.app.plugins.Jars;
import frond.engine.edit.Selection;
import frond.engine.file.GraphFiles;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.plan.PlannedInput;
import frond.headless.export.Export;
import frond.headless.export.ExportSettings;
import frond.headless.export.Overwriting;
import frond.headless.graph.OpenGraph;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class WindowIT extends Hands {
    @Test
    void aFractalIsBuiltChangedSavedAndReopened() {
        needGl();
        move(window.canvas(), new Point(160, 110));
        press(KeyEvent.VK_TAB);
        choose("polygon");
        drag(window.canvas(), port("polygon", "out:points"), new Point(380, 130));
        choose("chaos game");
        assertThat(onSwing(() -> window.session().graph().node("game").wires())).hasSize(1);
        // The middle of a Sierpinski triangle is its hole, and a square's chaos game fills it.
        awaitPicture("a triangle", picture -> isLit(picture, 0.5, 0.1) && !isLit(picture, 0.5, 0.62));

        click(window.canvas(), onSwing(() -> Places.locate(window.canvas(), "polygon", Optional.empty())));
        JComponent count = named("count");
        click(count, new Point(40, 10));
        await("the field", count::isFocusOwner);
        type("4\n");
        awaitPicture("a square", picture -> isLit(picture, 0.48, 0.62));

        Path file = home.resolve("square.frond");
        chord(KeyEvent.VK_S);
        chooseFile(file);
        await("the save", () -> Files.exists(file) && !window.session().isModified());
        assertThat(file).content().contains("\"count\": 4", "\"attractors\": {\"from\": \"polygon\"}");
        chord(KeyEvent.VK_N);
        awaitPicture("nothing", picture -> !isLit(picture, 0.48, 0.62));
        chord(KeyEvent.VK_O);
        chooseFile(file);
        awaitPicture("the square again", picture -> isLit(picture, 0.48, 0.62));
    }

    @Test
    void theFirstGraphOfTheManualGivesATreeWithBarkAndLeaves() {
        needGl();
        move(window.canvas(), new Point(160, 110));
        press(KeyEvent.VK_TAB);
        choose("grow");
        for (String step : List.of(
                "grow out:wood tubes",
                "tubes material bark",
                "grow out:wood leaf sites",
                "leaf-sites out:points instance",
                "instance objects card",
                "card material leaf face",
                "tubes out:mesh scene")) {
            String[] words = step.split(" ", 3);
            perform(window.canvas()::frame);
            drag(
                    window.canvas(),
                    port(words[0], words[1]),
                    new Point(
                            words[1].startsWith("out:") ? window.canvas().getWidth() - 12 : 12,
                            window.canvas().getHeight() - 12));

            choose(words[2]);
        }
        perform(window.canvas()::frame);
        drag(
                window.canvas(),
                port("instance", "out:scene"),
                onSwing(() -> Places.locate(window.canvas(), "scene", Optional.empty())));
        select("scene");
        press(KeyEvent.VK_V);
        await(
                "bark and leaves",
                () -> window.evaluation().live().currentScene().stream()
                        .flatMap(scene -> scene.parts().stream())
                        .map(part -> part.mesh().material())
                        .filter(material -> !material.surface().images().isEmpty())
                        .map(Material::name)
                        .toList()
                        .equals(List.of("bark", "leaf")));
    }

    private Point port(String id, String name) {
        return onSwing(() -> Places.locate(window.canvas(), id, Optional.of(name)));
    }

    @Test
    void aZoomThatStartsNearAFractalStaysOnIt() {
        needGl();
        perform(() -> window.session().open(window.session().files().example("sierpinski-triangle"), false));
        awaitPicture("a triangle", picture -> isLit(picture, 0.5, 0.1));
        await("the finished picture", () -> window.preview().progress() == 1);
        BufferedImage whole = robot.createScreenCapture(new Rectangle(
                window.preview().getLocationOnScreen(), window.preview().getSize()));
        int y = whole.getHeight() * 2 / 5;
        int edge = IntStream.range(0, whole.getWidth())
                .filter(x -> (whole.getRGB(x, y) & 0xc0c0c0) != 0)
                .findFirst()
                .orElseThrow();

        move(window.preview(), new Point(edge - 3, y));
        for (int turn = 0; turn < 12; turn++) {
            robot.mouseWheel(-8);
            robot.waitForIdle();
            await("the first points", () -> window.preview().progress() > 0);
        }

        assertThat(onSwing(
                        () -> ((Camera.Flat) window.session().views().camera().orElseThrow()).height()))
                .isLessThan(1e-6);
        await("the finished picture", () -> window.preview().progress() == 1);
        // The view may end at the lower edge of a triangle, a little above the pointer.
        awaitPicture(
                "the figure",
                picture -> IntStream.range(1, 20)
                        .anyMatch(step -> isLit(picture, step / 20.0, 0.4) || isLit(picture, step / 20.0, 0.25)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"chaos", "lsystem", "plant"})
    void theScreenShowsWhatAnExportDraws(String name) {
        needGl();
        open(name);
        // A selected node may have handles, which no export shows.
        SwingUtilities.invokeLater(() -> window.session().select(Selection.NONE));
        await(
                "the picture",
                () -> window.evaluation().live().currentScene().isPresent()
                        && window.preview().progress() == 1);
        Dimension size = window.preview().getSize();
        Path file = home.resolve(name + ".png");
        ExportSettings order =
                new ExportSettings(file, size.width, size.height, Map.of(), List.of(), 0, 25, Optional.empty());
        OpenGraph shown = new OpenGraph(
                window.session().asSaved(),
                window.session().catalog(),
                window.evaluation().evaluator());
        new Export(shown, Optional.empty(), order, Overwriting.unattended(false)).write();
        BufferedImage export = read(file);
        awaitPicture(
                "the export's pixels",
                picture -> IntStream.range(50 * size.width, size.width * size.height)
                        .allMatch(pixel -> picture.getRGB(pixel % size.width, pixel / size.width)
                                == export.getRGB(pixel % size.width, pixel / size.width)));
    }

    @Test
    void aSliderDragAndARunOfTypingAreOneStepEachAndEscAborts() {
        open("lsystem");
        select("derive");
        JComponent generations = named("generations");
        drag(generations, new Point(90, 10), new Point(50, 10));
        await("a lower value", () -> !typed("derive", "generations").equals("5"));
        click(named("axiom"), new Point(100, 10));
        type("mlf");
        await("the typed text", () -> typed("derive", "axiom").equals("Xmlf"));
        chord(KeyEvent.VK_Z);
        chord(KeyEvent.VK_Z);
        await("both undone", () -> !window.session().isModified());

        move(generations, new Point(90, 10));
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        move(generations, new Point(40, 10));
        await("a draft", () -> window.session().isModified());
        press(KeyEvent.VK_ESCAPE);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        await(
                "the abort",
                () -> !window.session().isModified()
                        && window.session().redoLabel().isPresent());
    }

    @Test
    void theKeysReachTheirCommandsAndTheMouseMovesTheCamera() {
        needGl();
        open("plant");
        select("tubes");
        press(KeyEvent.VK_M);
        await("a bypass", () -> window.session().graph().node("tubes").bypass());
        press(KeyEvent.VK_F2);
        await(
                "the name's field",
                () -> KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JTextField);
        type("limbs\n");
        await(
                "a name",
                () -> window.session().graph().node("tubes").label().equals("limbs")
                        && window.canvas().isFocusOwner());
        chord(KeyEvent.VK_X);
        chord(KeyEvent.VK_V);
        chord(KeyEvent.VK_G);
        await(
                "a pasted group",
                () -> window.session().graph().nodes().keySet().equals(Set.of("grow", "group", "scene")));
        press(KeyEvent.VK_DELETE);
        await("a deletion", () -> window.session().graph().nodes().size() == 2);

        drag(window.preview(), new Point(200, 150), new Point(300, 150));
        await(
                "an orbit",
                () -> window.session()
                        .views()
                        .camera()
                        .filter(camera -> ((Camera.Orbit) camera).yaw() < 0)
                        .isPresent());
        assertThat(onSwing(() -> window.session().undoLabel())).contains("Delete");
    }

    @Test
    void aVariationIsDrawnAndKeptAndADroppedFileOpens() {
        needGl();
        open("plant");
        select("grow");
        robot.keyPress(KeyEvent.VK_SHIFT);
        press(KeyEvent.VK_V);
        robot.keyRelease(KeyEvent.VK_SHIFT);
        JList<?> sheet = (JList<?>) named("sheet");
        await("a thumbnail", () -> sheet.getModel().getElementAt(1).toString().contains("BufferedImage"));
        click(sheet, new Point(sheet.getFixedCellWidth() + 60, 60));
        await("the next seed", () -> typed("grow", "seed").equals("8"));

        chord(KeyEvent.VK_Z);
        await("the undo", () -> !window.session().isModified());
        onSwing(() -> window.getRootPane()
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(
                        window, new Dropped(Built.graph("chaos").toFile()))));
        await("the dropped graph", () -> window.session().graph().nodes().containsKey("glow"));
    }

    @Test
    void aDroppedJarIsInstalledAndThenDisabledAndRemovedInThePluginsWindow() {
        Path jar = Jars.write(home.resolve("downloads/mine.jar"), "mine", Jars.giving(7));
        BooleanSupplier running = () -> window.session().catalog().plugins().contains("mine");

        onSwing(() -> window.getRootPane()
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(window, new Dropped(jar.toFile()))));
        answer("your rights", "Install");
        await("the plugin", running);

        click(button("7 plugins"), new Point(9, 9));
        click(named("enable mine"), new Point(9, 9));
        await("it to stop", () -> !running.getAsBoolean());
        click(named("remove mine"), new Point(9, 9));
        answer("jar is deleted", "Remove");
        await("its row to go", () -> components().noneMatch(component -> "remove mine".equals(component.getName())));
        assertThat(home.resolve("plugins")).isEmptyDirectory();
        perform(() -> showing(JDialog.class).orElseThrow().dispose());
    }

    @Test
    void anUnexpectedExceptionIsShownAndLoggedAndTheWorkIsKept() throws IOException {
        open("chaos");
        select("glow");
        press(KeyEvent.VK_M);
        await("an edit", () -> window.session().isModified());

        SwingUtilities.invokeLater(() -> {
            throw new IllegalStateException("out of the blue");
        });
        answer("out of the blue", "OK");

        assertThat(home.resolve("errors.log")).content().contains("out of the blue", "at frond.app.WindowIT");
        assertThat(home.resolve("recovery")).isDirectoryContaining("glob:**.frond");
        assertThat(onSwing(() -> window.session().graph().node("glow").bypass()))
                .isTrue();
        Files.delete(home.resolve("errors.log"));
    }

    private void answer(String words, String answer) {
        await(
                "a dialog that says " + words,
                () -> components()
                        .anyMatch(component -> component instanceof JTextArea text
                                && text.getText().contains(words)));
        JButton button = button(answer);
        await("its focus", () -> SwingUtilities.getWindowAncestor(button).isFocused());
        click(button, new Point(9, 9));
    }

    private JButton button(String text) {
        return (JButton) onSwing(() -> components()
                .filter(component -> component instanceof JButton button && text.equals(button.getText()))
                .findFirst()
                .orElseThrow());
    }

    private record Dropped(File file) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.javaFileListFlavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return List.of(file);
        }
    }

    private void open(String name) {
        onSwing(() -> {
            window.session()
                    .open(new GraphFiles(window.session().catalog()).open(Built.graph(name), Optional.empty()), false);
            window.canvas().paintImmediately(window.canvas().getVisibleRect());
            return true;
        });
    }

    private void select(String id) {
        click(window.canvas(), onSwing(() -> Places.locate(window.canvas(), id, Optional.empty())));
        await("the selection", () -> window.session().selection().equals(Selection.ofNode(id)));
    }

    private String typed(String id, String port) {
        return window.session()
                .plan()
                .node(id)
                .input(port)
                .flatMap(PlannedInput::typed)
                .orElseThrow()
                .asText();
    }

    private void choose(String query) {
        JComponent search = named("search");
        await("the search", search::isFocusOwner);
        type(query + "\n");
        await("the search to close", () -> !search.isShowing());
    }

    /** The path is put in directly, since which keys type it depends on the keyboard's layout. */
    private void chooseFile(Path file) {
        await("a file chooser", () -> showing(JFileChooser.class).isPresent());
        onSwing(() -> {
            JFileChooser chooser = showing(JFileChooser.class).orElseThrow();
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
            return true;
        });
        await("the window again", () -> window.isFocused());
    }

    private static boolean isLit(BufferedImage picture, double x, double y) {
        int[] patch = picture.getRGB(
                (int) (x * picture.getWidth()) - 6, (int) (y * picture.getHeight()) - 6, 12, 12, null, 0, 12);
        return Arrays.stream(patch)
                .anyMatch(pixel -> Math.max(pixel & 0xff, Math.max((pixel >> 8) & 0xff, (pixel >> 16) & 0xff)) > 90);
    }

    private static BufferedImage read(Path file) {
        try {
            return ImageIO.read(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void awaitPicture(String what, Predicate<BufferedImage> test) {
        await(
                what + " on the screen",
                () -> test.test(robot.createScreenCapture(new Rectangle(
                        window.preview().getLocationOnScreen(), window.preview().getSize()))));
    }

    @Test
    void closingDuringAnExportAsksOnceHoweverOftenItIsRequested() {
        needGl();
        perform(() -> window.session().open(window.session().files().example("zoom"), false));
        chord(KeyEvent.VK_E);
        await("the form", () -> showing(JDialog.class).isPresent());
        perform(() -> components()
                .filter(component ->
                        component instanceof JCheckBox box && box.getText().contains("numbered"))
                .forEach(box -> ((JCheckBox) box).doClick()));
        click(button("Choose File…"), new Point(9, 9));
        chooseFile(home.resolve("frame.png"));
        for (int request = 0; request < 2; request++) {
            SwingUtilities.invokeLater(() -> window.dispatchEvent(
                    new java.awt.event.WindowEvent(window, java.awt.event.WindowEvent.WINDOW_CLOSING)));
        }
        answer("Quitting stops it", "Keep Exporting");
        await("no further question", () -> showing(JDialog.class).isEmpty() && window.isFocused());

        click(button("Cancel"), new Point(9, 9));
        await(
                "the export to end",
                () -> components()
                        .anyMatch(component -> component instanceof JLabel label
                                && label.getText().contains("was cancelled")));
    }

    @Test
    void valuesThatAreTypedWhileTheEditorIsBusyLandInTheFieldsThatWereClicked() throws InterruptedException {
        perform(() -> window.session().edit("", graph -> graph.withNode("trunk", GraphNode.of("growth/trunk", 2))));
        perform(() -> window.session().select(Selection.ofNode("trunk")));
        List<String> ports = List.of("height", "segments", "stems");
        List<Point> fields = ports.stream()
                .map(this::named)
                .map(field -> onSwing(field::getLocationOnScreen))
                .toList();
        CountDownLatch typed = new CountDownLatch(1);
        SwingUtilities.invokeLater(Failable.asRunnable(typed::await));
        for (int index = 0; index < ports.size(); index++) {
            robot.mouseMove(fields.get(index).x + 60, fields.get(index).y + 10);
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            type((index + 2) + "\n");
        }
        typed.countDown();

        await(
                "the values",
                () -> ports.stream()
                        .map(port -> window.session()
                                .graph()
                                .node("trunk")
                                .input(port)
                                .flatMap(Input::value)
                                .map(JsonNode::asInt)
                                .orElse(0))
                        .toList()
                        .equals(List.of(2, 3, 4)));
    }
}
