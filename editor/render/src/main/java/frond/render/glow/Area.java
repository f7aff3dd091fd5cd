package frond.render.glow;

/** A rectangle of cells, counted from the lower left corner of the whole image. */
record Area(int left, int bottom, int width, int height) {
    int right() {
        return left + width;
    }

    int top() {
        return bottom + height;
    }

    Area grown(int margin) {
        return new Area(left - margin, bottom - margin, width + 2 * margin, height + 2 * margin);
    }

    boolean meets(Area other) {
        return left < other.right() && other.left < right() && bottom < other.top() && other.bottom < top();
    }

    Area union(Area other) {
        int x = Math.min(left, other.left);
        int y = Math.min(bottom, other.bottom);
        return new Area(x, y, Math.max(right(), other.right()) - x, Math.max(top(), other.top()) - y);
    }
}
