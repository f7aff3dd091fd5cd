package frond.core.script;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.formula.LimitedHost;
import frond.api.formula.Script;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects the lines and points of one run of a {@link Draw} script. */
final class Drawing extends LimitedHost {
    static final List<String> ACTIONS = List.of("move", "line", "point");
    static final List<String> PEN = List.of(Attributes.RADIUS, "color_r", "color_g", "color_b", "nx", "ny", "nz");

    private static final int MOVE = 0;
    private static final int LINE = 1;

    private final Script script;
    private final Context context;
    private final boolean orients;
    private final double[][] columns;
    private final Skeleton.Builder lines;
    private final Points.Builder points;
    private final StoredValues onLines;
    private final StoredValues onPoints;

    private Vec3 pen = Vec3.ZERO;

    private int branch = -1;
    private double length;

    /** The stored attributes of the elements so far. */
    private final class StoredValues {
        private final List<DoubleStream.Builder> values = Stream.generate(DoubleStream::builder)
                .limit(script.stored().size())
                .toList();
        private int count;

        void add() {
            count++;
            for (int name = 0; name < values.size(); name++) {
                values.get(name)
                        .add(finite(
                                columns[PEN.size() + name][0], script.stored().get(name)));
            }
            if (count % 4096 == 0) {
                context.reserve(2L * 4096 * Double.BYTES * values.size());
            }
        }

        Attributes build() {
            Attributes all = Attributes.none(count);
            for (int name = 0; name < values.size(); name++) {
                double[] numbers = values.get(name).build().toArray();
                all = all.with(script.stored().get(name), (Column.Numbers) element -> numbers[element], context);
            }
            return all;
        }
    }

    /** Takes the first value of the {@link #PEN}'s first columns. The others start at 0. */
    Drawing(Script script, double[] start, Seed seed, Context context) {
        super(element -> seed.dice(), MOST_ROUNDS, Scripts.ROUNDS, context);
        this.script = script;
        this.context = context;
        orients = Stream.of("nx", "ny", "nz").anyMatch(script::writes);
        columns = IntStream.range(0, script.columns().size())
                .mapToObj(column -> new double[] {column < start.length ? start[column] : 0})
                .toArray(double[][]::new);
        lines = Skeleton.builder(context);
        points = Points.builder(context);
        onLines = new StoredValues();
        onPoints = new StoredValues();
    }

    Draw.Result draw(double[] variables) {
        script.run(variables, columns, 0, 1, this);
        if (onLines.count + onPoints.count == 0) {
            context.warn("The script draws nothing. Call line(x, y, z) or point(x, y, z).");
        }
        return new Draw.Result(
                lines.build().withAttributes(onLines.build()), points.build().withAttributes(onPoints.build()));
    }

    @Override
    public void act(int action, double x, double y, double z) {
        Vec3 place = new Vec3(x, y, z);
        if (!place.isFinite()) {
            throw notFinite("a coordinate of " + ACTIONS.get(action));
        }
        Color color = Color.of(columns[1][0], columns[2][0], columns[3][0]);
        if (action == MOVE) {
            pen = place;
            branch = -1;
        } else if (action == LINE) {
            if (branch < 0) {
                branch = lines.branch(0, Skeleton.ROOT, 0);
                length = 0;
                addVertex(pen, color);
            }
            addVertex(place, color);
        } else {
            points.add(place).color(color);
            if (orients) {
                Vec3 normal =
                        new Vec3(finite(columns[4][0], "nx"), finite(columns[5][0], "ny"), finite(columns[6][0], "nz"));
                points.pose(Rotation.between(Vec3.Y, normal.unitOr(Vec3.Y)), Vec3.ONE);
            }
            onPoints.add();
        }
    }

    private void addVertex(Vec3 place, Color color) {
        length += place.minus(pen).length();
        pen = place;
        lines.vertex(branch, place, Math.max(0, finite(columns[0][0], Attributes.RADIUS)), color, length);
        onLines.add();
    }

    private static double finite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw notFinite(name);
        }
        return value;
    }

    private static NodeException notFinite(String what) {
        return new NodeException(
                "script",
                "It makes " + what
                        + " infinite or not a number. Look for a division by 0, or the root of a negative number.");
    }
}
