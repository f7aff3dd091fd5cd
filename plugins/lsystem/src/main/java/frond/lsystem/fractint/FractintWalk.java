package frond.lsystem.fractint;

import frond.api.Context;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import frond.lsystem.grammar.Alphabet;
import frond.lsystem.turtle.Pen;
import frond.lsystem.word.Word;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One walk of Fractint's turtle along a word. */
final class FractintWalk {
    private static final int COLORS = 16;
    private static final int LONGEST_NUMBER = 30;

    /** All that a bracket saves, beside where the pen is. */
    private record Saved(Vec3 position, int heading, double bearing, int sense, double step, long color) {}

    private final FractintTurtle turtle;
    private final Context context;
    private final Word word;
    private final char[] symbols;
    private final Pen pen;
    private final Deque<Saved> stack = new ArrayDeque<>();
    private final Map<Double, Vec3> directions = new HashMap<>();
    private int module;
    private Vec3 position = Vec3.ZERO;
    /** The heading of F and G, in divisions, and that of D and M, in degrees. */
    private int heading;

    private double bearing;
    private int sense = 1;
    private double step;
    private long color = COLORS - 1;

    FractintWalk(FractintTurtle turtle, Context context) {
        this.turtle = turtle;
        this.context = context;
        word = turtle.word();
        Alphabet alphabet = word.grammar().alphabet();
        symbols = new char[alphabet.size()];
        IntStream.range(0, symbols.length)
                .forEach(code -> symbols[code] =
                        Character.toUpperCase(alphabet.symbol(code).charAt(0)));
        pen = new Pen(
                IntStream.range(0, word.length())
                        .filter(index -> "FD".indexOf(symbols[word.code(index)]) >= 0)
                        .count(),
                context);
        step = turtle.step();
    }

    Skeleton draw() {
        while (module < word.length()) {
            context.checkpoint();
            obey(symbols[word.code(module++)]);
        }
        return pen.finish();
    }

    private void obey(char symbol) {
        switch (symbol) {
            case 'F', 'G' -> advance(360.0 * heading / turtle.divisions(), symbol == 'F');
            case 'D', 'M' -> advance(bearing, symbol == 'D');
            case '+' -> turn(sense);
            case '-' -> turn(-sense);
            case '|' -> turn(-(turtle.divisions() / 2));
            case '\\' -> bearing = (bearing + sense * number()) % 360;
            case '/' -> bearing = (bearing - sense * number()) % 360;
            case '!' -> sense = -sense;
            case '@' -> step *= number();
            case 'C' -> recolor((long) number());
            case '<' -> recolor(color + (long) number());
            case '>' -> recolor(color - (long) number());
            case '[' -> {
                stack.push(new Saved(position, heading, bearing, sense, step, color));
                pen.push();
            }
            case ']' -> restore(stack.pop());
            default -> {}
        }
    }

    private void advance(double degrees, boolean drawing) {
        if (directions.size() > 1000) {
            directions.clear();
        }
        Vec3 from = position;
        position = from.along(
                directions.computeIfAbsent(
                        degrees, angle -> Rotation.about(Vec3.Z, angle).apply(Vec3.X)),
                step);
        if (drawing) {
            pen.line(
                    from,
                    position,
                    0.5,
                    turtle.colors().at(Math.floorMod(color, COLORS) / (COLORS - 1.0)),
                    Optional.empty());
        } else {
            pen.lift(Math.abs(step));
        }
    }

    private void turn(int divisions) {
        heading = Math.floorMod((long) heading + divisions, turtle.divisions());
    }

    private void recolor(long other) {
        if (other != color) {
            color = other;
            pen.startAfresh();
        }
    }

    private void restore(Saved saved) {
        pen.pop();
        position = saved.position();
        heading = saved.heading();
        bearing = saved.bearing();
        sense = saved.sense();
        step = saved.step();
        color = saved.color();
    }

    /** The number that comes next, after an I that inverts it and a Q that takes its root. With no digits it is 0. */
    private double number() {
        String signs = take("IQ", 2);
        String digits = take("0123456789.", LONGEST_NUMBER).replaceFirst("^(\\d*\\.?\\d*).*", "0$1");
        double number = signs.contains("Q") ? Math.sqrt(Double.parseDouble(digits)) : Double.parseDouble(digits);
        return signs.contains("I") && number != 0 ? 1 / number : number;
    }

    private String take(String wanted, int most) {
        StringBuilder taken = new StringBuilder();
        while (module < word.length() && taken.length() < most && wanted.indexOf(symbols[word.code(module)]) >= 0) {
            taken.append(symbols[word.code(module++)]);
        }
        return taken.toString();
    }
}
