package frond.lsystem.turtle;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.WindFrame;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.lsystem.word.Word;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** One walk of the turtle along a word. */
final class Walk {
    private static final int MODULES_BETWEEN_CHECKPOINTS = 1 << 16;
    private static final Color MARKER = new Color(0xe8452c);
    private static final double MARKER_SHARE = 0.04;

    private final Turtle turtle;
    private final Context context;
    private final Word word;
    private final Command[] commands;
    private final int[] arities;
    private final Pen pen;
    private final Polygons polygons;
    private final Points.Builder organs;
    private final Deque<State> stack = new ArrayDeque<>();
    private final Map<Command, Rotation> usualTurns = new EnumMap<>(Command.class);

    private State state = new State();

    Walk(Turtle turtle, Word word, Context context) {
        this.turtle = turtle;
        this.context = context;
        this.word = word;
        arities = word.grammar().alphabet().arities();
        commands = Command.of(word.grammar().alphabet(), turtle.drawing());
        pen = new Pen(
                IntStream.range(0, word.length())
                        .filter(module -> commands[word.code(module)] == Command.DRAW)
                        .count(),
                context);
        polygons = new Polygons(context);
        organs = Points.builder(context);
        state.width = width();
        state.step = turtle.step();
        shade(0);
    }

    /** The lines are 1 wide if the turtle has no width. */
    Turtle.Drawing draw() {
        walk(word.length());
        polygons.warnIfOpen();
        return drawing(marker(), "");
    }

    /** All that it has drawn is one plant, which bends about the turtle's start. */
    private Turtle.Drawing drawing(Mesh.Builder marker, String symbol) {
        Skeleton lines = pen.finish();
        Mesh filled = polygons.build();
        Points sites = organs.build();
        WindFrame frame = new WindFrame(
                Vec3.ZERO,
                Math.max(0, lines.bounds().union(filled.bounds()).max().y()),
                word.length());
        return new Turtle.Drawing(
                lines.withAttributes(lines.attributes().withWindFrame(frame)),
                filled.withAttributes(filled.attributes().withWindFrame(frame)),
                sites.withAttributes(sites.attributes().withWindFrame(frame)),
                marker.build(),
                symbol);
    }

    /** The same for a share of the word, which may end within a step or a turn. Takes the box around the whole drawing. */
    Turtle.Drawing drawUpTo(double share, Bounds whole) {
        int current = (int) Math.min(word.length() - 1.0, share * word.length());
        int place = walk(current);
        if (current >= 0) {
            double done = share * word.length() - current;
            double first = parameter(current, place, 0);
            Command command = commands[word.code(current)];
            switch (command) {
                case DRAW, MOVE -> obey(command, done * (Double.isNaN(first) ? state.step : first), Double.NaN);
                case LEFT, RIGHT, DOWN, UP, ROLL_LEFT, ROLL_RIGHT ->
                    obey(command, done * (Double.isNaN(first) ? turtle.angle() : first), Double.NaN);
                default -> obey(command, first, parameter(current, place, 1));
            }
        }
        Mesh.Builder marker = marker();
        double size = whole.size().length() > 0 ? MARKER_SHARE * whole.size().length() : 1;
        ToIntFunction<Vec3> corner = own -> marker.vertex(
                state.position.along(state.rotation.apply(own), size), state.rotation.apply(Vec3.Z), 0, 0, MARKER);
        marker.triangle(
                corner.applyAsInt(Vec3.Y),
                corner.applyAsInt(new Vec3(-0.5, -0.4, 0)),
                corner.applyAsInt(new Vec3(0.5, -0.4, 0)));
        return drawing(marker, current < 0 ? "" : word.text(current, current + 1, place));
    }

    /** Obeys the first modules, and gives the place of the next one's parameters. */
    private int walk(int modules) {
        int place = 0;
        for (int module = 0; module < modules; module++) {
            if (module % MODULES_BETWEEN_CHECKPOINTS == 0) {
                context.checkpoint();
                context.progress(module / (double) modules);
            }
            obey(commands[word.code(module)], parameter(module, place, 0), parameter(module, place, 1));
            place += arities[word.code(module)];
        }
        return place;
    }

    /** Parameters are finite, so NaN is free to mean that there is none. */
    private double parameter(int module, int place, int index) {
        return index < arities[word.code(module)] ? word.parameter(place + index) : Double.NaN;
    }

    private Mesh.Builder marker() {
        return Mesh.builder(
                Mesh.Topology.TRIANGLES, Material.LEAF.withWind(0, 0).withName("marker"), context);
    }

    private double width() {
        return turtle.width() == 0 ? 1 : turtle.width();
    }

    private void obey(Command command, double first, double second) {
        boolean given = !Double.isNaN(first);
        switch (command) {
            case DRAW, MOVE -> advance(given ? first : state.step, command == Command.DRAW);
            case LEFT, RIGHT, DOWN, UP, ROLL_LEFT, ROLL_RIGHT, TURN_ROUND ->
                state.rotation = state.rotation.times(
                        given
                                ? turn(command, first)
                                : usualTurns.computeIfAbsent(command, usual -> turn(usual, turtle.angle())));
            case LEVEL -> level();
            case PUSH -> {
                pen.push();
                stack.push(state.copy());
            }
            case POP -> {
                pen.pop();
                state = stack.pop();
            }
            case WIDTH -> state.width = given ? Math.max(0, first) * width() : state.width * turtle.narrowing();
            case STEP -> state.step *= given ? first : turtle.shortening();
            case COLOR -> shade(given ? first : state.shade + turtle.colorStep());
            case OPEN_POLYGON -> polygons.open(state.position, pen.age());
            case MARK -> polygons.mark(state.position);
            case CLOSE_POLYGON -> polygons.close(state.color);
            case ORGAN -> organ(given ? first : 1, second);
            case CUT, NOTHING -> {}
        }
    }

    private static Rotation turn(Command command, double degrees) {
        return switch (command) {
            case LEFT -> Rotation.about(Vec3.Z, degrees);
            case RIGHT -> Rotation.about(Vec3.Z, -degrees);
            case UP -> Rotation.about(Vec3.X, degrees);
            case DOWN -> Rotation.about(Vec3.X, -degrees);
            case ROLL_LEFT -> Rotation.about(Vec3.Y, degrees);
            case ROLL_RIGHT -> Rotation.about(Vec3.Y, -degrees);
            default -> Rotation.about(Vec3.Z, 180);
        };
    }

    private void advance(double length, boolean drawing) {
        bend();
        Vec3 from = state.position;
        state.position = from.along(state.rotation.apply(Vec3.Y), length);
        polygons.step(state.position);
        if (drawing) {
            pen.line(from, state.position, state.width / 2, state.color, Optional.of(state.rotation));
        } else {
            pen.lift(Math.abs(length));
        }
    }

    private void bend() {
        if (turtle.susceptibility() != 0) {
            Vec3 torque = state.rotation.apply(Vec3.Y).cross(turtle.tropism());
            double degrees = Math.toDegrees(turtle.susceptibility() * torque.length());
            state.rotation = Rotation.about(torque.unitOr(Vec3.X), degrees).times(state.rotation);
        }
    }

    /** Rolls until the turtle's left is level. Heading straight up or down, it already is. */
    private void level() {
        Vec3 left = Vec3.Y.cross(state.rotation.apply(Vec3.Y));
        if (left.length() > 1e-9) {
            double roll =
                    StrictMath.atan2(left.dot(state.rotation.apply(Vec3.Z)), -left.dot(state.rotation.apply(Vec3.X)));
            state.rotation = state.rotation.times(Rotation.about(Vec3.Y, Math.toDegrees(roll)));
        }
    }

    private void shade(double shade) {
        state.shade = shade;
        state.color = turtle.colors().at(shade);
    }

    private void organ(double size, double kind) {
        organs.add(state.position).pose(state.rotation, Vec3.ONE.times(size)).age(pen.age());
        if (!Double.isNaN(kind)) {
            organs.variant((int) Math.max(0, Math.min(Short.MAX_VALUE, Math.round(kind))));
        }
    }
}
