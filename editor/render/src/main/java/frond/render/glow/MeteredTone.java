package frond.render.glow;

import frond.api.scene.Glow;

/**
 * Density decides how much of the points' colour shows, so hue holds from a single point to the densest core, on black or on paper, unless it
 * burns. {@code glow.frag} does the same for finite points.
 */
final class MeteredTone implements Tone {
    private static final int STEPS = 8191;
    private static final float[] SRGB = new float[STEPS + 1];

    static {
        for (int step = 0; step <= STEPS; step++) {
            SRGB[step] = (float) Tone.srgb(step / (double) STEPS);
        }
    }

    private final ByCount opacity;
    private final ByCount colorKept;

    /** Takes the density of one point in a cell, where 1 is typical of the view. */
    MeteredTone(Glow glow, double perPoint) {
        double burn = glow.finish().burn();
        opacity = new ByCount(count -> {
            double level = Math.log(1 + 24 * count * perPoint);
            return Math.pow(1 - Math.exp(-0.3 * level - 0.02 * level * level), 1 / glow.gamma());
        });
        colorKept = new ByCount(count -> burn <= 0 ? 1 : Math.pow(Math.max(1, count * perPoint), -burn / 4));
    }

    @Override
    public void ofCells(float[] cells) {
        for (int cell = 0; cell < cells.length; cell += 4) {
            float count = cells[cell + 3];
            if (count > 0) {
                float shown = opacity.of(count);
                float colored = shown * colorKept.of(count);
                float step = STEPS / count;
                cells[cell] = shown - colored + colored * SRGB[(int) (cells[cell] * step + 0.5f)];
                cells[cell + 1] = shown - colored + colored * SRGB[(int) (cells[cell + 1] * step + 0.5f)];
                cells[cell + 2] = shown - colored + colored * SRGB[(int) (cells[cell + 2] * step + 0.5f)];
                cells[cell + 3] = shown;
            }
        }
    }
}
