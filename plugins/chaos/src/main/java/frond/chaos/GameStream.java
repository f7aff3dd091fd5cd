package frond.chaos;

import frond.api.Facts;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.value.Dice;
import frond.api.value.Vec3;

/** The points of a chaos game. */
final class GameStream implements PointStream {
    /** With drift, each walker has a distance of its own. Short walks make the distances too many to show as bands. */
    private static final int DRIFTING_WALK = 256;
    /** 2^64 over the golden ratio. Its multiples cover a range evenly wherever they are cut off. */
    private static final long GOLDEN_STEP = 0x9e3779b97f4a7c15L;

    private final ChaosGame game;
    private final Choices choices;
    private final Jump jump;
    private final double[] attractors;
    private final Bounds bounds;

    GameStream(ChaosGame game, Choices choices) {
        this.game = game;
        this.choices = choices;
        jump = Jump.of(game.distance(), game.rotation());
        attractors = new double[3 * game.attractors().count()];
        for (int index = 0; index < game.attractors().count(); index++) {
            Vec3 position = game.attractors().position(index);
            attractors[3 * index] = position.x();
            attractors[3 * index + 1] = position.y();
            attractors[3 * index + 2] = position.z();
        }
        bounds = SampledBounds.of(sampler(View.everything(Vec3.ZERO)));
    }

    @Override
    public Sampler sampler(View view) {
        int length = game.drift() == 0 ? Batch.SIZE : DRIFTING_WALK;
        int walkers = Batch.SIZE / length;
        return (index, batch) -> {
            Dice dice = game.seed().child(index).dice();
            for (int walker = 0; walker < walkers; walker++) {
                double share = (((index * walkers + walker + 1) * GOLDEN_STEP) >>> 11) * 0x1p-53;
                walk(
                        jump.withDistance(game.distance() + game.drift() * share),
                        dice,
                        view.center(),
                        batch,
                        walker * length,
                        length);
            }
            return 1;
        };
    }

    /** The hot loop: all its state is in locals, and a choice is one multiplication and one look-up. */
    private void walk(Jump step, Dice dice, Vec3 center, Batch batch, int first, int length) {
        double along = step.distance() * step.cosine();
        double across = step.distance() * step.sine();
        int count = colors();
        int last = dice.nextInt(count);
        int offset = 1;
        Vec3 start = game.attractors().bounds().center();
        double x = start.x();
        double y = start.y();
        double z = start.z();
        for (int point = -step.settlingSteps(); point < length; point++) {
            int[] allowed = offset == 0 ? choices.afterRepeat : choices.usually;
            offset = allowed[(int) (((dice.nextLong() >>> 32) * allowed.length) >>> 32)];
            last += offset - (last + offset >= count ? count : 0);
            double wayX = attractors[3 * last] - x;
            double wayY = attractors[3 * last + 1] - y;
            x += along * wayX - across * wayY;
            y += across * wayX + along * wayY;
            z += step.distance() * (attractors[3 * last + 2] - z);
            if (point >= 0) {
                batch.set(first + point, x - center.x(), y - center.y(), z - center.z(), last);
            }
        }
    }

    @Override
    public int colors() {
        return attractors.length / 3;
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("attractors", colors()).with("bounds", bounds);
    }

    @Override
    public long bytes() {
        return 8L * Integer.BYTES * colors();
    }
}
