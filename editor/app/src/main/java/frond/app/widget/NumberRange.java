package frond.app.widget;

import frond.api.In;
import frond.api.Unit;
import frond.engine.catalog.InputPort;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The numbers that a widget allows, and those that its slider covers.
 *
 * @param whole whether only whole numbers will do
 */
public record NumberRange(double min, double max, double softMin, double softMax, boolean whole, Unit unit) {
    public static NumberRange of(InputPort port) {
        In spec = port.spec();
        boolean whole = port.type() == Integer.class;
        double min = whole ? Math.max(spec.min(), Integer.MIN_VALUE) : spec.min();
        double max = whole ? Math.min(spec.max(), Integer.MAX_VALUE) : spec.max();
        double softMin = Math.max(spec.min(), port.hints().softMin());
        return new NumberRange(
                min, max, softMin, Math.min(spec.max(), port.hints().softMax()), whole, spec.unit());
    }

    public boolean hasSlider() {
        return Double.isFinite(softMax - softMin) && softMax > softMin;
    }

    /** How far along the slider a value is, from 0 to 1. */
    public double fraction(double value) {
        return hasSlider() ? Math.max(0, Math.min(1, (value - softMin) / (softMax - softMin))) : 0;
    }

    /** The nearest number that is allowed. */
    public double allowed(double value) {
        return Math.max(min, Math.min(max, whole ? Math.rint(value) : value));
    }

    /** The value after a drag by some widths of the widget. It stays on the slider, unless it began beyond it. */
    public double dragged(double start, double widths, boolean fine) {
        double range =
                (hasSlider() ? softMax - softMin : Math.max(whole ? 20 : 2, 2 * Math.abs(start))) * (fine ? 0.1 : 1);
        int decimals = (int) Math.ceil(Math.log10(100 / range));
        double moved = rounded(start + widths * range, decimals);
        return allowed(Math.max(Math.min(softMin, start), Math.min(Math.max(softMax, start), moved)));
    }

    /** To this many decimals, and never more coarsely than to a whole number. */
    public static double rounded(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(Math.max(0, decimals), RoundingMode.HALF_UP)
                .doubleValue();
    }

    /** The value after one press of an arrow key. */
    double stepped(double value, int direction) {
        return whole ? allowed(value + direction) : dragged(value, 0.01 * direction, false);
    }
}
