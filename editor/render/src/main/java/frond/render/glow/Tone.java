package frond.render.glow;

import java.util.function.DoubleUnaryOperator;

/** Turns sums into colour, in place, in two steps with the smoothing and the filter between them. Cells and pixels have four floats each. */
public interface Tone {
    /** The sRGB transfer function. */
    static double srgb(double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
    }
    /** Takes cells as a histogram has them. */
    void ofCells(float[] cells);

    /** Leaves colour that is multiplied by its opacity, and the opacity. */
    default void ofPixels(float[] pixels) {}

    /** Leaves linear light, and the number of points. Takes the light of one point, and how many cells a pixel is the mean of. */
    static Tone linear(double perPoint, int cellsPerPixel) {
        return cells -> {
            for (int index = 0; index < cells.length; index++) {
                cells[index] *= (float) (cellsPerPixel * (index % 4 == 3 ? 1 : perPoint));
            }
        };
    }

    /** A function of a whole number of points, which is looked up for the usual ones. */
    final class ByCount {
        private final float[] table = new float[4096];
        private final DoubleUnaryOperator function;

        ByCount(DoubleUnaryOperator function) {
            this.function = function;
            for (int count = 1; count < table.length; count++) {
                table[count] = (float) function.applyAsDouble(count);
            }
        }

        float of(float count) {
            return count < table.length ? table[(int) count] : (float) function.applyAsDouble(count);
        }
    }
}
