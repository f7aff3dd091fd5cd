package frond.lsystem.turtle;

import frond.api.Context;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import frond.lsystem.word.Word;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;

/** One walk of the turtle along a word. */
final class Walk {
    private static final int MODULES_BETWEEN_CHECKPOINTS = 1 << 16;
    private static final int STATES_PER_RESERVE = 1 << 12;

    private final Turtle turtle;
    private final Context context;
    private final Skeleton.Builder skeleton;
    private final Polygons polygons;
    private final Points.Builder organs;
    private final Deque<State> stack = new ArrayDeque<>();
    private final Map<Command, Rotation> usualTurns = new EnumMap<>(Command.class);
    private int statesReserved;
    private State state = new State();

    Walk(Turtle turtle, Context context) {
        this.turtle = turtle;
        this.context = context;
        skeleton = Skeleton.builder(context);
        polygons = new Polygons(context);
        organs = Points.builder(context);
        state.width = turtle.width();
        state.step = turtle.step();
        shade(0);
    }

    Turtle.Drawing along(Word word) {
        Command[] commands = Command.of(word.grammar().alphabet(), turtle.drawing());
        int[] arities = word.grammar().alphabet().arities();
        skeleton.expect((double) IntStream.range(0, word.length())
                .filter(module -> commands[word.code(module)] == Command.DRAW)
                .count());
        int place = 0;
        for (int module = 0; module < word.length(); module++) {
            if (module % MODULES_BETWEEN_CHECKPOINTS == 0) {
                context.checkpoint();
                context.progress(module / (double) word.length());
            }
            char code = word.code(module);
            // Parameters are finite, so NaN is free to mean that there is none.
            obey(
                    commands[code],
                    arities[code] > 0 ? word.parameter(place) : Double.NaN,
                    arities[code] > 1 ? word.parameter(place + 1) : Double.NaN);
            place += arities[code];
        }
        return new Turtle.Drawing(skeleton.build(), polygons.build(), organs.build());
    }

    private void obey(Command command, double first, double second) {
        boolean given = !Double.isNaN(first);
        switch (command) {
            case DRAW -> draw(given ? first : state.step);
            case MOVE -> move(given ? first : state.step);
            case LEFT, RIGHT, DOWN, UP, ROLL_LEFT, ROLL_RIGHT, TURN_ROUND ->
                state.rotation = state.rotation.times(
                        given
                                ? turn(command, first)
                                : usualTurns.computeIfAbsent(command, usual -> turn(usual, turtle.angle())));
            case LEVEL -> level();
            case PUSH -> push();
            case POP -> state = stack.pop();
            case WIDTH -> state.width = given ? Math.max(0, first) * turtle.width() : state.width * turtle.narrowing();
            case STEP -> state.step *= given ? first : turtle.shortening();
            case COLOR -> shade(given ? first : state.shade + turtle.colorStep());
            case OPEN_POLYGON -> polygons.open(state);
            case MARK -> polygons.mark(state.position);
            case CLOSE_POLYGON -> polygons.close(state.color);
            case ORGAN -> organ(given ? first : 1, second);
            case NOTHING -> {}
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

    private void draw(double length) {
        bend();
        if (!state.onOwnBranch) {
            state.branch = skeleton.branch(state.level, state.branch, state.place);
            state.onOwnBranch = true;
            addVertex();
        }
        advance(length);
        addVertex();
    }

    private void move(double length) {
        bend();
        advance(length);
        state.branch = Skeleton.ROOT;
        state.onOwnBranch = false;
    }

    private void advance(double length) {
        state.position = state.position.along(state.rotation.apply(Vec3.Y), length);
        state.age += Math.abs(length);
        polygons.step(state.position);
    }

    private void addVertex() {
        state.place = skeleton.vertex(state.branch, state.position, state.width / 2, state.color, state.age);
        skeleton.orient(state.rotation);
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

    private void push() {
        if (stack.size() == statesReserved) {
            context.reserve((long) State.BYTES * STATES_PER_RESERVE);
            statesReserved += STATES_PER_RESERVE;
        }
        stack.push(state);
        state = state.pushed();
    }

    private void shade(double shade) {
        state.shade = shade;
        state.color = turtle.colors().at(shade);
    }

    private void organ(double size, double kind) {
        organs.add(state.position)
                .pose(state.rotation, Vec3.ONE.times(size))
                .age(state.age)
                .variant(Double.isNaN(kind) ? 0 : (int) Math.max(0, Math.min(Short.MAX_VALUE, Math.round(kind))));
    }
}
