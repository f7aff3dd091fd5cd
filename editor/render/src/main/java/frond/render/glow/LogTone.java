package frond.render.glow;

import frond.api.scene.FlameTone;
import frond.api.scene.Glow;
import java.util.Arrays;

/** Applies a {@link FlameTone}: the logarithm to each cell, and the gamma to each pixel. */
final class LogTone implements Tone {
    /** Flame files count on flam3's scale, in which a byte is 256 times a value, rounded down. */
    private static final double GAIN = 268 / 256.0;

    private static final double FULL = 255 / 256.0;

    private final FlameTone tone;
    private final double power;
    private final double burn;
    private final double[] background;
    private final ByCount levelPerPoint;

    /** Takes the density of one point in a cell, as a share of the stream for each square metre. */
    LogTone(Glow glow, FlameTone tone, double perPoint) {
        this.tone = tone;
        power = 1 / glow.gamma();
        burn = glow.finish().burn();
        background = new double[] {
            glow.background().red(),
            glow.background().green(),
            glow.background().blue()
        };
        levelPerPoint = new ByCount(count -> GAIN * tone.brightness() * Math.log1p(count * perPoint) / count);
    }

    @Override
    public void ofCells(float[] cells) {
        for (int cell = 0; cell < cells.length; cell += 4) {
            float level = levelPerPoint.of(cells[cell + 3]);
            for (int channel = 0; channel < 4; channel++) {
                cells[cell + channel] *= level;
            }
        }
    }

    @Override
    public void ofPixels(float[] pixels) {
        for (int pixel = 0; pixel < pixels.length; pixel += 4) {
            double level = pixels[pixel + 3];
            if (level > 0) {
                develop(pixels, pixel, level);
            } else {
                Arrays.fill(pixels, pixel, pixel + 4, 0);
            }
        }
    }

    private void develop(float[] pixels, int pixel, double level) {
        double opacity = Math.pow(level, power);
        if (level < tone.threshold()) {
            double share = level / tone.threshold();
            opacity = (1 - share) * level * Math.pow(tone.threshold(), power - 1) + share * opacity;
        }
        double gain = tone.vibrancy() * opacity / level;
        // A filter's negative lobes can leave every channel below 0.
        double brightest = Math.max(Math.max(0, pixels[pixel]), Math.max(pixels[pixel + 1], pixels[pixel + 2]));
        double fitting = Math.min(1, FULL / (gain * brightest));
        double clipping = Math.max(0, Math.min(1, -burn));
        double colorKept = burn > 0 && fitting < 1 ? Math.pow(fitting, burn) : 1;
        for (int channel = pixel; channel < pixel + 3; channel++) {
            double own = Math.max(0, pixels[channel]);
            double vivid = FULL - (FULL - gain * own * (clipping + (1 - clipping) * fitting)) * colorKept;
            double pale = tone.vibrancy() == 1 ? 0 : (1 - tone.vibrancy()) * Math.pow(own, power);
            pixels[channel] = (float) Math.max(
                    0, (256 * (vivid + pale) + Math.max(0, 1 - opacity) * background[channel - pixel] - 0.5) / 255);
        }
        pixels[pixel + 3] = (float) Math.min(1, opacity);
    }
}
