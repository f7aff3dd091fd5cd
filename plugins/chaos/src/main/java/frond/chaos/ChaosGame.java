package frond.chaos;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.value.Seed;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

@Info(
        id = "game",
        category = "Fractals",
        keepsPlaces = true,
        version = 2,
        keywords = "sierpinski",
        doc = "A walker jumps part of the way toward a randomly chosen attractor, again and again.")
public record ChaosGame(
        @In(handle = Handle.PLACE, doc = "The points that it jumps toward, flat or in 3D.")
        Points attractors,

        @In(
                value = "0.5",
                softMin = 0,
                softMax = 2,
                card = true,
                doc = "The share of the way that it jumps. Above 1 it overshoots.")
        double distance,

        @In(
                value = "0",
                softMin = 0,
                softMax = 2,
                card = true,
                doc = "Overlays the pictures of all distances from distance to distance + drift.")
        double drift,

        @In(value = "0", softMin = -45, softMax = 45, unit = Unit.DEGREES, doc = "Turns each jump anticlockwise.")
        double rotation,

        @In(value = "none", section = "Choosing", doc = "Which attractors it may not choose next.")
        Restriction restriction,

        @In(doc = "Your own rule: offsets from the last attractor that it may not choose, such as 0 or -2.")
        List<Integer> forbid,

        @In(doc = "The same, but only after it has chosen one attractor twice.")
        List<Integer> afterRepeat,

        @In(value = "1", doc = "Decides the choices. It changes the grain, not the figure.")
        Seed seed,

        @In(
                value = "0.5",
                min = 0,
                max = 1,
                doc =
                        "How far each step draws the walker's colour toward its attractor's. At 1, only the last step counts.")
        double colorSpeed)
        implements Node<PointStream> {
    @Override
    public PointStream evaluate(Context context) {
        if (attractors.count() == 0) {
            throw new NodeException("attractors", "There are no attractors to jump toward.");
        }
        if (Math.abs(Math.IEEEremainder(rotation, 360)) >= 90) {
            throw new NodeException(
                    "rotation",
                    "At " + plain(rotation) + " degrees no jump brings the walker nearer. Keep it between -90 and 90.");
        }
        for (double end : new double[] {distance, distance + drift}) {
            // A drift may touch 0, where the walker stands still, since that is a vanishing share of the picture.
            if (Jump.of(end, rotation).contraction() >= 1 && (end != 0 || drift == 0)) {
                throw new NodeException("distance", escape(end));
            }
        }
        context.reserve(8L * Integer.BYTES * attractors.count());
        return new GameStream(this, new Choices(attractors.count(), restriction, forbid, afterRepeat));
    }

    private String escape(double end) {
        double limit = 2 * StrictMath.cos(Math.toRadians(rotation));
        String given = end == distance ? "a distance of " : "a distance + drift of ";
        return String.format(
                Locale.ROOT,
                "At %s%s the walker %s. Keep the distance between 0 and %s%s.",
                given,
                plain(end),
                end == 0 ? "never moves" : "escapes",
                plain(limit),
                rotation == 0 ? "" : ", or lower the rotation");
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? new BigDecimal(number, new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString()
                : "infinity";
    }
}
