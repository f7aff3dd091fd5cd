package frond.api.formula;

import frond.api.value.GradientNoise;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operators and functions that compiled code calls, with angles in radians. Each gives the same digits on every machine. */
final class Functions {
    /** How many arguments each function that a text can name takes. */
    static final Map<String, Integer> ARITIES = Stream.of(
                    "sin cos tan asin acos atan sinh cosh tanh sqrt exp log abs sign floor ceil trunc round rint",
                    "atan2 fastAtan2 pow min max hypot mod copysign",
                    "clamp mix if smoothstep noise")
            .flatMap(names -> Stream.of(names.split(" "))
                    .map(name -> Map.entry(name, names.contains("sqrt") ? 1 : names.contains("pow") ? 2 : 3)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    /** {@link Math} defines these exactly, and the JVM has instructions for most. */
    private static final Set<String> EXACT = Set.of(
            "sqrt", "abs", "signum", "floor", "ceil", "rint", "min", "max", "copySign", "toRadians", "toDegrees");

    private static final Set<String> TRANSCENDENTAL = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "log", "pow", "hypot");
    private static final Set<String> FAST =
            Set.of("sin", "cos", "tan", "asin", "acos", "atan2", "sinh", "cosh", "exp", "log", "pow", "rem");
    private static final Map<String, String> METHODS = Map.of("sign", "signum", "copysign", "copySign", "if", "select");

    private static final GradientNoise NOISE = new GradientNoise(new Seed(0), 1);

    private Functions() {}

    static String method(String function) {
        return METHODS.getOrDefault(function, function);
    }

    /** The class that has a method. */
    static Class<?> owner(String method, boolean fast) {
        if (fast && FAST.contains(method)) {
            return FastMath.class;
        }
        return EXACT.contains(method)
                ? Math.class
                : TRANSCENDENTAL.contains(method) ? StrictMath.class : Functions.class;
    }

    static double or(double a, double b) {
        return a != 0 || b != 0 ? 1 : 0;
    }

    static double and(double a, double b) {
        return a != 0 && b != 0 ? 1 : 0;
    }

    static double not(double a) {
        return a == 0 ? 1 : 0;
    }

    static double less(double a, double b) {
        return a < b ? 1 : 0;
    }

    static double atMost(double a, double b) {
        return a <= b ? 1 : 0;
    }

    static double greater(double a, double b) {
        return a > b ? 1 : 0;
    }

    static double atLeast(double a, double b) {
        return a >= b ? 1 : 0;
    }

    static double equal(double a, double b) {
        return a == b ? 1 : 0;
    }

    static double unequal(double a, double b) {
        return a != b ? 1 : 0;
    }

    static double rem(double a, double b) {
        return a % b;
    }

    static double mod(double a, double b) {
        return a - b * Math.floor(a / b);
    }

    /** In degrees. */
    static double fastAtan2(double y, double x) {
        return Math.toDegrees(FastMath.atan2(y, x));
    }

    /** From -1 to 1. */
    static double noise(double x, double y, double z) {
        return 2 * NOISE.at(new Vec3(x, y, z)) - 1;
    }

    static double cube(double a) {
        return a * a * a;
    }

    static double square(double a) {
        return a * a;
    }

    static double trunc(double a) {
        return Math.copySign(Math.floor(Math.abs(a)), a);
    }

    static double round(double a) {
        return Math.floor(a + 0.5);
    }

    static double clamp(double a, double low, double high) {
        return Math.max(low, Math.min(high, a));
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    static double select(double condition, double yes, double no) {
        return condition != 0 ? yes : no;
    }

    static double smoothstep(double low, double high, double a) {
        double share = clamp((a - low) / (high - low), 0, 1);
        return share * share * (3 - 2 * share);
    }
}
