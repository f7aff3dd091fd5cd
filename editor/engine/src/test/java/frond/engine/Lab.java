package frond.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.api.Context;
import frond.api.Draftable;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.NodeLibrary;
import frond.api.Out;
import frond.api.Outputs;
import frond.api.Registry;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointSource;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.PluginRegistry;
import frond.engine.edit.Assignment;
import frond.engine.file.GraphReader;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** A small plugin whose nodes can be watched, and the short cuts that tests take to its results. */
public final class Lab implements NodeLibrary, AutoCloseable {
    public static final Catalog CATALOG = Catalog.EMPTY.with(new PluginRegistry("lab", 1, List.of(new Lab())));
    /** The tag of each Add and Gate that has run, in order. */
    public static final List<String> RAN = Collections.synchronizedList(new ArrayList<>());

    public static final Map<String, CountDownLatch> GATES = new ConcurrentHashMap<>();

    public final Planner planner = new Planner(CATALOG, Path.of(""));
    public final Evaluator evaluator;

    public Lab() {
        this(2, 1 << 28);
    }

    public Lab(int threads, long budget) {
        evaluator = new Evaluator(threads, budget);
    }

    @Info(id = "add", category = "", doc = "")
    public record Add(
            @In(value = "0", doc = "") double a,

            @In(value = "0", min = -100, max = 100, doc = "")
            double b,

            @In(doc = "") String tag)
            implements Node<Double> {
        @Override
        public Double evaluate(Context context) {
            RAN.add(tag);
            return a + b;
        }
    }

    @Info(id = "range", category = "", doc = "")
    public record Range(
            @In(value = "3", min = 0, max = 1000, doc = "") int count) implements Node<List<Double>> {
        @Override
        public List<Double> evaluate(Context context) {
            return IntStream.rangeClosed(1, count).mapToObj(Double::valueOf).toList();
        }
    }

    /** Its items as the digits of one number, so that their order shows. */
    @Info(id = "digits", category = "", doc = "")
    public record Digits(@In(doc = "") List<Double> items) implements Node<Double> {
        @Override
        public Double evaluate(Context context) {
            return items.stream().reduce(0.0, (number, digit) -> 10 * number + digit);
        }
    }

    public enum Mode {
        NO_REPEAT,
        PLAIN
    }

    @Info(id = "shapes", category = "", doc = "")
    public record Shapes(
            @In(doc = "") Optional<Double> maybe,
            @In(value = "0", doc = "") Map<String, Double> named,
            @In(value = "plain", doc = "") Mode mode,
            @In(value = "0 1 0", doc = "") Vec3 vector,
            @In(value = "#000 #fff", doc = "") Gradient colors,
            @In(doc = "") Moment moment)
            implements Node<Shapes.Both> {
        @Outputs
        public record Both(
                String text, @Out(formerly = "when") double seconds) {}

        @Override
        public Both evaluate(Context context) {
            return new Both(maybe + " " + named + " " + mode, moment.seconds());
        }
    }

    @Info(id = "first", category = "", doc = "")
    public record First<T>(@In(doc = "") List<T> options) implements Node<T> {
        @Override
        public T evaluate(Context context) {
            return options.get(0);
        }
    }

    @Info(id = "dots", category = "", doc = "")
    public record Dots(
            @In(value = "1", min = 0, costly = true, doc = "")
            int count) implements Node<Points> {
        @Override
        public Points evaluate(Context context) {
            RAN.add("dots " + count);
            Points.Builder points = Points.builder(context).expect(count);
            IntStream.range(0, count).forEach(index -> points.add(Vec3.X.times(index)));
            return points.build();
        }
    }

    @Info(id = "count", category = "", doc = "")
    public record Count(@In(doc = "") PointSource points) implements Node<Integer> {
        @Override
        public Integer evaluate(Context context) {
            return points instanceof Points finite ? finite.count() : -1;
        }
    }

    /** Runs until its gate opens or it is cancelled. */
    @Info(id = "gate", category = "", doc = "")
    public record Gate(
            @In(doc = "") String tag,
            @In(value = "1", doc = "") double value) implements Node<Double> {
        @Override
        public Double evaluate(Context context) {
            RAN.add(tag + " began");
            context.progress(0.25);
            try {
                while (!gate(tag).await(1, TimeUnit.MILLISECONDS)) {
                    context.checkpoint();
                }
                return value;
            } catch (CancellationException | InterruptedException e) {
                RAN.add(tag + " cancelled");
                throw new CancellationException();
            }
        }
    }

    /** Doubles a number once its gate opens. Its stand-in is the number itself. */
    @Info(id = "drafted", category = "", doc = "")
    public record Drafted(
            @In(doc = "") String tag,
            @In(value = "1", doc = "") double value) implements Draftable<Double> {
        @Override
        public Double evaluate(Context context) {
            return 2 * new Gate(tag, value).evaluate(context);
        }

        @Override
        public Double draft(Context context) {
            return value;
        }
    }

    @Info(id = "faulty", category = "", doc = "")
    public record Faulty(@In(doc = "") String how) implements Node<Double> {
        @Override
        public Double evaluate(Context context) {
            return switch (how) {
                case "plain" -> throw new NodeException("how", 2, 5, "That will not do.");
                case "null" -> null;
                case "nan" -> Double.NaN;
                case "deep" -> 1 + new Faulty(how).evaluate(context);
                case "huge" -> (double) new long[Integer.MAX_VALUE - 8].length;
                default -> throw new IllegalStateException("oops");
            };
        }
    }

    @Info(id = "read", category = "", doc = "")
    public record Read(@In(doc = "") Path file) implements Node<Integer> {
        @Override
        public Integer evaluate(Context context) {
            return (int) file.toFile().length();
        }
    }

    /** Version 1 took a diameter, which was first called "size". */
    @Info(id = "circle", category = "", doc = "", version = 2)
    public record Circle(
            @In(value = "1", doc = "") double radius,
            @In(value = "0", formerly = "shift", doc = "") double offset) implements Node<Double> {
        @Override
        public Double evaluate(Context context) {
            return radius + offset;
        }
    }

    @Info(id = "leak", category = "", doc = "")
    public record Leak(@In(value = "0", doc = "") int variant) implements Node<PointStream> {
        @Override
        public PointStream evaluate(Context context) {
            return new PointStream() {
                @Override
                public Bounds bounds() {
                    return Bounds.EMPTY;
                }

                @Override
                public int colors() {
                    return 1;
                }

                @Override
                public Sampler sampler(View view) {
                    return (index, batch) -> {
                        throw new ArithmeticException("late");
                    };
                }
            };
        }
    }

    @Override
    public void register(Registry registry) {
        List.of(
                        Add.class,
                        Range.class,
                        Digits.class,
                        Shapes.class,
                        First.class,
                        Dots.class,
                        Count.class,
                        Gate.class,
                        Drafted.class,
                        Faulty.class,
                        Read.class,
                        Circle.class,
                        Leak.class)
                .forEach(registry::node);
        registry.conversion(
                Points.class,
                Scene.class,
                (points, context) -> Scene.of(new Glow(points, Optional.empty(), Color.BLACK, 1, 0, 1)));
        registry.migration(
                Circle.class,
                1,
                inputs -> inputs.put("radius", ((Number) inputs.remove("diameter")).doubleValue() / 2));
    }

    public static CountDownLatch gate(String tag) {
        return GATES.computeIfAbsent(tag, key -> new CountDownLatch(1));
    }

    /** A document of these nodes, written as JSON with single quotes. */
    public static Document document(String nodes) {
        return GraphReader.read(
                ("{'format': 1, 'nodes': {" + nodes + "}}").replace('\'', '"').getBytes(UTF_8));
    }

    public Outcome outcome(Document document, String node, double seconds) {
        PlannedNode planned = planner.plan(document.graph()).node(NodePath.parse(node));
        try (Run run = evaluator.start(new Moment(seconds, 10))) {
            return run.outcome(planned.path(), planned.result())
                    .orTimeout(60, TimeUnit.SECONDS)
                    .join();
        }
    }

    public Object value(Document document, String node) {
        Outcome outcome = outcome(document, node, 0);
        assertThat(outcome.report().fault()).isEmpty();
        return outcome.values().get(0);
    }

    public Object value(String nodes, String node) {
        return value(document(nodes), node);
    }

    public String fault(String nodes, String node) {
        return outcome(document(nodes), node, 0).report().fault().orElseThrow().describe();
    }

    public Document assign(Document document, String assignment) {
        return Assignment.parse(assignment, document, planner.plan(document.graph()))
                .applyTo(document);
    }

    @Override
    public void close() {
        evaluator.close();
        RAN.clear();
        GATES.clear();
    }

    /** The stream that the renderer is given for a node's. */
    public PointStream drawn(String nodes, String node) {
        Outcome outcome = outcome(document(nodes), node, 0);
        return outcome.guards().get(outcome.values().get(0));
    }
}
