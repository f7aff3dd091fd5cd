package frond.benchmarks;

import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.engine.run.Evaluator;
import frond.engine.run.Task;
import frond.render.glow.Accumulation;
import frond.render.glow.StreamPicture;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** From the walker to the finished picture, in colour and with a new Glow's settings, at 100 points a pixel. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class ChaosBenchmark {
    private static final int SAMPLES = 100;
    private static final int SIDE = 1024;

    /** Three give Sierpinski's triangle, and four a filled square. */
    @Param("3")
    public int corners = 3;

    @Param("1")
    public int threads = 1;

    @Param("1024")
    public int width = SIDE;

    @Param("1024")
    public int height = SIDE;

    /** Above 1, the view is on the triangle's top corner. */
    @Param("1")
    public double zoom;

    private Glow glow;

    static void report() {
        double peer = Peer.flam3("sierpinski.flam3", SAMPLES * SIDE * SIDE).perSecond() / 1e6;
        double plain = rate(SIDE * SIDE);
        double two = rate(SIDE * SIDE, "threads", 2);
        double filled = rate(SIDE * SIDE, "corners", 4);
        double filledPeer = Peer.flam3("square.flam3", SAMPLES * SIDE * SIDE).perSecond() / 1e6;
        double large = rate(3840 * 2160, "width", 3840, "height", 2160);
        double largePeer =
                Peer.flam3("sierpinski-4k.flam3", SAMPLES * 3840.0 * 2160).perSecond() / 1e6;
        Measure.print("in millions of points a second");
        Measure.print("triangle: %.0f, %.1f times flam3's %.1f", plain, plain / peer, peer);
        Measure.print("filled square: %.0f, %.1f times flam3's %.1f", filled, filled / filledPeer, filledPeer);
        Measure.print("triangle at 3840x2160: %.0f, %.1f times flam3's %.1f", large, large / largePeer, largePeer);
        Measure.print("two threads: %.0f, %.2f times one", two, two / plain);
        Measure.print("at a zoom of 1e12: %.0f", rate(SIDE * SIDE, "zoom", 1e12));
        presets();
    }

    /** Too many for JMH: each is the median of three runs, after one, in this JVM. */
    private static void presets() {
        Map<Double, String> rates = new TreeMap<>();
        for (String name : Graphs.presets()) {
            Job job = Job.opening(name);
            Glow glow = job.evaluate().scene().glows().get(0).withSamples(SAMPLES);
            Projection projection = new Projection(job.camera(1), SIDE, SIDE);
            double[] times = IntStream.range(0, 4)
                    .mapToDouble(round -> Measure.millisecondsOf(() -> picture(glow, projection, 1)))
                    .skip(1)
                    .toArray();
            rates.put(SAMPLES * SIDE * SIDE / 1e3 / Measure.median(times), name);
        }
        rates.forEach((rate, name) -> Measure.print("  %s: %.0f", name, rate));
    }

    private static double rate(int pixels, Object... parameters) {
        return SAMPLES
                * (pixels / 1e3)
                / Measure.of(ChaosBenchmark.class, "draw", parameters).milliseconds();
    }

    static StreamPicture picture(Glow glow, Projection projection, int threads) {
        try (Evaluator evaluator = new Evaluator(threads);
                Task task = evaluator.task(() -> false)) {
            return new Accumulation(glow, projection, task).finish().picture(glow, Shot.Finish.DISPLAY);
        }
    }

    @Setup
    public void evaluate() {
        glow = new Job("""
                'polygon': {'type': 'chaos/polygon', 'inputs': {'count': %d}},
                'game': {'type': 'chaos/game', 'version': 2, 'inputs': {'attractors': {'from': 'polygon'}}},
                'out': {'type': 'core/glow', 'version': 2, 'inputs': {'points': {'from': 'game'}, 'samples': %d}}
                """.formatted(corners, SAMPLES))
                .evaluate()
                .scene()
                .glows()
                .get(0);
    }

    @Benchmark
    public StreamPicture draw() {
        Camera camera = new Camera.Flat(0, zoom > 1 ? 0.75 - 0.5 / zoom : 0, (corners == 3 ? 2 : Math.sqrt(2)) / zoom);
        return picture(glow, new Projection(camera, width, height), threads);
    }
}
