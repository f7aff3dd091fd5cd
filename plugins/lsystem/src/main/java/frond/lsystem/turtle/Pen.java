package frond.lsystem.turtle;

import frond.api.Context;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Turns a turtle's lines into a skeleton. A bracket starts a child branch, and a move without a line a new root. */
public final class Pen {
    /** For this pen's entry on the stack and for the turtle's own. */
    private static final int BYTES_PER_BRACKET = 240;

    private static final int BRACKETS_PER_RESERVE = 1 << 12;

    /**
     * Where the pen stands.
     *
     * @param continues whether the next line lengthens that branch, or starts a child of it
     */
    private record Stand(int branch, int place, boolean continues, double age) {}

    private final Context context;
    private final Skeleton.Builder skeleton;
    private final Deque<Stand> stack = new ArrayDeque<>();
    private int bracketsReserved;
    private Stand stand = new Stand(Skeleton.ROOT, 0, false, 0);

    /** Refuses at once if this many lines are too many. */
    public Pen(long lines, Context context) {
        this.context = context;
        skeleton = Skeleton.builder(context).expect((double) lines);
    }

    public void line(Vec3 from, Vec3 to, double radius, Color color, Optional<Rotation> rotation) {
        int branch = stand.continues() ? stand.branch() : skeleton.branch(stack.size(), stand.branch(), stand.place());
        if (!stand.continues()) {
            skeleton.vertex(branch, new Skeleton.Vertex(from, radius, color, stand.age(), rotation));
        }
        double age = stand.age() + to.minus(from).length();
        stand = new Stand(
                branch, skeleton.vertex(branch, new Skeleton.Vertex(to, radius, color, age, rotation)), true, age);
    }

    public void lift(double distance) {
        stand = new Stand(Skeleton.ROOT, 0, false, stand.age() + distance);
    }

    /** The next line starts a branch of its own, so that a new colour does not bleed back along the last. */
    public void startAfresh() {
        stand = new Stand(stand.branch(), stand.place(), false, stand.age());
    }

    public void push() {
        if (stack.size() == bracketsReserved) {
            context.reserve((long) BYTES_PER_BRACKET * BRACKETS_PER_RESERVE);
            bracketsReserved += BRACKETS_PER_RESERVE;
        }
        stack.push(stand);
        startAfresh();
    }

    public void pop() {
        stand = stack.pop();
    }

    /** The length of the way from the start to here. */
    double age() {
        return stand.age();
    }

    public Skeleton finish() {
        return skeleton.build();
    }
}
