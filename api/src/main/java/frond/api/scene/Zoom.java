package frond.api.scene;

import frond.api.value.Vec3;

/** A view part of the way from one size to another. The size changes by the same factor in each equal part of the way. */
record Zoom(double from, double to, double share) {
    double size() {
        return from * StrictMath.pow(to / from, share);
    }

    /** The centre moves in proportion to the size. It is measured from the closer view, whose digits a deep zoom needs. */
    Vec3 center(Vec3 start, Vec3 end) {
        if (Math.abs(from - to) < 1e-6 * from) {
            return start.mix(end, share);
        }
        return to < from ? end.mix(start, (size() - to) / (from - to)) : start.mix(end, (size() - from) / (to - from));
    }
}
