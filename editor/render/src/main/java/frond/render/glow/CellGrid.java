package frond.render.glow;

import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.scene.Glow;
import frond.api.scene.GlowFinish;
import frond.render.view.Projection;
import org.joml.Matrix4d;

/**
 * The cells in which a stream is added up for a whole image.
 *
 * @param fine how many cells wide a pixel is
 * @param margin how many cells beyond the image still reach it, through the smoothing and the filter
 */
record CellGrid(Projection whole, int fine, int margin) {
    /** A wide margin is rounded up to this, so that a small change of the smoothing keeps the sums. */
    private static final int MARGIN_STEP = 16;

    static CellGrid of(Glow glow, Projection projection) {
        GlowFinish finish = glow.finish();
        int margin = PixelFilter.of(finish).margin() + new Smoothing(finish).reach();
        return new CellGrid(
                projection.whole(),
                finish.antialias(),
                margin <= 2 ? 2 : (margin + MARGIN_STEP - 1) / MARGIN_STEP * MARGIN_STEP);
    }

    /** All the cells that a part of the image depends on. */
    Area under(Projection part) {
        return new Area(fine * part.tile().x(), fine * part.tile().y(), fine * part.width(), fine * part.height())
                .grown(margin);
    }

    /** For an orbit, at its target. */
    double metresPerCell() {
        return whole.camera().spanAt(0) / whole.height() / fine;
    }

    /** With the margin. */
    PointStream.View view() {
        PointStream.View view = whole.view();
        return new PointStream.View(
                view.center(),
                view.halfWidth() + margin * metresPerCell(),
                view.halfHeight() + margin * metresPerCell());
    }

    /** From places that are measured from the view's centre. */
    Matrix4d toCells(Bounds content) {
        return new Matrix4d()
                .scale(fine * whole.width() / 2.0, fine * whole.height() / 2.0, 1)
                .translate(1, 1, 0)
                .mul(whole.toClip(whole.camera().center(), content));
    }
}
