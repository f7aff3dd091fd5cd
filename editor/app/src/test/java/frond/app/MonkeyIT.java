package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.awt.GLJPanel;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.app.canvas.Places;
import frond.app.handle.Handles;
import frond.app.inspector.Inspector;
import frond.app.plugins.Jars;
import frond.app.session.Session;
import frond.engine.edit.Selection;
import frond.engine.plan.PlannedNode;
import frond.render.view.Framing;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JDialog;
import org.junit.jupiter.api.Test;

/** Seeded random gestures in the real window, with opens, resizes and plugin reloads. Nothing is thrown, and nothing piles up. */
class MonkeyIT extends Hands {
    private static final int ROUNDS = 2 * Built.EFFORT;
    private static final int GESTURES_PER_ROUND = 35;
    private static final List<String> EXAMPLES = List.of(
            "star",
            "sketch",
            "unfurling",
            "koch-glow",
            "blossom-tree",
            "tetrahedron",
            "bush",
            "maple-leaf",
            "pearls",
            "ivy",
            "jump-by-jump",
            "bonsai",
            "sunflower",
            "romanesco",
            "lorenz",
            "morph");
    private static final List<String> SEARCHES = List.of(
            "tubes",
            "polygon",
            "glow",
            "transform",
            "formula",
            "seeds",
            "derive",
            "gradient",
            "tests",
            "field",
            "map",
            "random flame",
            "cut limb",
            "camera",
            "trunk",
            "turn into nodes",
            "side by side",
            "mutate",
            "update from library",
            "draw limbs",
            "script",
            "mix",
            "add linked",
            "next tab",
            "aim camera");
    private static final int[] KEYS = {
        KeyEvent.VK_M,
        KeyEvent.VK_V,
        KeyEvent.VK_L,
        KeyEvent.VK_F,
        KeyEvent.VK_P,
        KeyEvent.VK_J,
        KeyEvent.VK_U,
        KeyEvent.VK_DELETE,
        KeyEvent.VK_ESCAPE,
        KeyEvent.VK_ENTER,
        KeyEvent.VK_F2,
        KeyEvent.VK_3,
        KeyEvent.VK_W,
        KeyEvent.VK_K,
        KeyEvent.VK_C,
        KeyEvent.VK_H,
        KeyEvent.VK_COMMA,
        KeyEvent.VK_PERIOD,
        KeyEvent.VK_F11
    };
    private static final int[] CHORDS = {
        KeyEvent.VK_Z,
        KeyEvent.VK_Z,
        KeyEvent.VK_Y,
        KeyEvent.VK_A,
        KeyEvent.VK_C,
        KeyEvent.VK_V,
        KeyEvent.VK_X,
        KeyEvent.VK_D,
        KeyEvent.VK_G,
        KeyEvent.VK_K,
        KeyEvent.VK_B,
        KeyEvent.VK_T,
        KeyEvent.VK_J,
        KeyEvent.VK_L,
        KeyEvent.VK_R
    };

    /** What is held once the same small graph is at rest again. */
    private record Held(long megabytes, int threads, long glObjects) {}

    private final Random random = new Random(9);

    /** Each page of the inspector that has been shown, for as long as anything holds it. */
    private final Set<Component> pages = Collections.newSetFromMap(new WeakHashMap<>());

    @Test
    void nothingIsThrownAndHeapThreadsAndGlObjectsLevelOff() throws IOException {
        needGl();
        Path jar = Jars.write(
                home.resolve("plugins/mine.jar"),
                "mine",
                Jars.node("", "Points", "return Points.builder(context).add(Vec3.X).build();"));
        Held first = held();
        for (int round = 1; round <= ROUNDS; round++) {
            show(EXAMPLES.get(random.nextInt(EXAMPLES.size())));
            for (int gesture = 0; gesture < GESTURES_PER_ROUND; gesture++) {
                gesture(jar);
                closeDialogs();
                notePage();
                showAllPanes();
            }
            for (String example : List.of("dragon-curve", "fern")) {
                show(example);
                notePage();
            }
            if (round % 10 == 0) {
                System.out.println("After " + round * GESTURES_PER_ROUND + " gestures: " + held());
            }
        }
        Held last = held();

        // Swing's timers and weak tables let go of a page only after a while.
        await("the old pages to be freed", () -> {
            System.gc();
            return pages.size() <= 3;
        });
        assertThat(last.glObjects()).isPositive().isLessThanOrEqualTo(first.glObjects() + 4);
        assertThat(last.threads()).isLessThanOrEqualTo(first.threads() + 10);
        assertThat(last.megabytes()).isLessThanOrEqualTo(first.megabytes() + 25);
    }

    private void gesture(Path jar) throws IOException {
        Component area = random.nextInt(3) == 0 ? window.getContentPane() : window.canvas();
        switch (random.nextInt(20)) {
            case 17 -> drag(window.canvas(), onANode(false, 60), anywhere(window.canvas()));
            case 18 -> click(window.canvas(), onANode(false, 60));
            case 19 -> {
                Point place = anywhere(window.canvas());
                click(window.canvas(), place);
                click(window.canvas(), place);
            }
            case 0, 1 -> click(area, anywhere(area));
            case 2, 3 -> drag(area, anywhere(area), anywhere(area));
            case 4, 5 -> click(window.canvas(), onANode(false));
            case 6 -> drag(window.canvas(), onANode(random.nextBoolean()), onANode(false));
            case 7 -> {
                move(area, anywhere(area));
                robot.mouseWheel(random.nextInt(7) - 3);
            }
            case 8 -> press(KEYS[random.nextInt(KEYS.length)]);
            case 9, 10 -> chord(CHORDS[random.nextInt(CHORDS.length)]);
            case 11 -> {
                press(KeyEvent.VK_TAB);
                robot.waitForIdle();
                type(SEARCHES.get(random.nextInt(SEARCHES.size())) + "\n");
            }
            case 12 -> resize(800 + random.nextInt(640), 560 + random.nextInt(340));
            case 13, 14, 15 -> drag(window.preview(), onAKnob(), anywhere(window.preview()));
            default -> Files.setLastModifiedTime(jar, FileTime.fromMillis(random.nextInt(Integer.MAX_VALUE)));
        }
    }

    /** Off the edges, where a drag would resize the window. */
    private Point anywhere(Component area) {
        return new Point(
                4 + random.nextInt(Math.max(1, area.getWidth() - 8)),
                4 + random.nextInt(Math.max(1, area.getHeight() - 8)));
    }

    /** A place below a card's title, where its values are. */
    private Point onANode(boolean output, int mostBelow) {
        Point title = onANode(output);
        return new Point(title.x, Math.min(window.canvas().getHeight() - 4, title.y + random.nextInt(mostBelow)));
    }

    private Point onANode(boolean output) {
        return onSwing(() -> {
            List<PlannedNode> nodes =
                    List.copyOf(window.session().plan().nodes().values());
            return nodes.stream()
                    .skip(random.nextInt(nodes.size() + 1))
                    .map(node -> Places.locate(
                            window.canvas(),
                            node.path().id(),
                            node.outputs().stream()
                                    .filter(any -> output)
                                    .map(port -> "out:" + port.name())
                                    .findFirst()))
                    .filter(window.canvas()::contains)
                    .findFirst()
                    .orElseGet(() -> anywhere(window.canvas()));
        });
    }

    /** Selects nodes until one has a knob in the picture. */
    private Point onAKnob() {
        return onSwing(() -> {
            Session session = window.session();
            Dimension size = window.preview().getSize();
            Camera camera = Framing.camera(
                    window.evaluation().live().scene().orElse(Scene.EMPTY),
                    session.views().camera(),
                    size.getWidth() / size.getHeight());
            List<String> ids = new ArrayList<>(session.plan().nodes().keySet());
            Collections.shuffle(ids, random);
            for (String id : ids) {
                session.select(Selection.ofNode(id));
                List<Point> knobs = Handles.of(session, window.evaluation().live(), camera).stream()
                        .flatMap(handles -> handles.knobs().stream())
                        .flatMap(knob -> camera.project(knob.place()).stream())
                        .map(spot -> new Point((int) (size.width / 2.0 + spot.x() * size.height), (int)
                                ((0.5 - spot.y()) * size.height)))
                        .filter(window.preview()::contains)
                        .toList();
                if (!knobs.isEmpty()) {
                    return knobs.get(random.nextInt(knobs.size()));
                }
            }
            return anywhere(window.preview());
        });
    }

    /** It counts as unsaved, so that a gesture which happens to quit is only asked about it. */
    private void show(String example) {
        perform(() -> {
            window.session().open(window.session().files().example(example), true);
            window.evaluation().setPaused(false);
        });
    }

    private void resize(int width, int height) {
        perform(() -> window.setBounds(80, 30, width, height));
        robot.waitForIdle();
    }

    private void showAllPanes() {
        if (onSwing(() -> showing(Inspector.class).isEmpty())) {
            press(KeyEvent.VK_F11);
            robot.waitForIdle();
        }
    }

    private void notePage() {
        perform(() -> showing(Inspector.class)
                .ifPresent(inspector -> pages.add(inspector.getViewport().getView())));
    }

    /** A random click in a file chooser could write anywhere. */
    private void closeDialogs() {
        robot.waitForIdle();
        perform(() -> Stream.of(window.getOwnedWindows())
                .filter(JDialog.class::isInstance)
                .forEach(Window::dispose));
    }

    private Held held() {
        resize(1200, 800);
        show("koch-island");
        await(
                "rest",
                () -> window.evaluation().live().currentScene().isPresent()
                        && window.preview().progress() == 1);
        perform(() -> window.evaluation().evaluator().keepOnly(window.session().wholePlan()));
        // Programs are not counted: each of a fixed few is linked when it is first needed, and then kept.
        AtomicLong objects = new AtomicLong();
        perform(() -> showing(GLJPanel.class).orElseThrow().invoke(true, drawable -> {
            GL3 gl = drawable.getGL().getGL3();
            objects.set(IntStream.range(1, 200_000)
                    .mapToLong(name -> Stream.of(
                                    gl.glIsBuffer(name),
                                    gl.glIsTexture(name),
                                    gl.glIsFramebuffer(name),
                                    gl.glIsRenderbuffer(name))
                            .filter(exists -> exists)
                            .count())
                    .sum());
            return true;
        }));
        System.gc();
        return new Held(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                ManagementFactory.getThreadMXBean().getThreadCount(),
                objects.get());
    }
}
