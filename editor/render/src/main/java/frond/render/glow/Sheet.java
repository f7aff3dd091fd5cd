package frond.render.glow;

/** An area of cells, four floats each, on which a {@link Smoothing} draws its discs. */
final class Sheet {
    final float[] cells;

    private final Area area;
    private boolean empty = true;

    Sheet(Area area) {
        this.area = area;
        cells = new float[4 * area.width() * area.height()];
    }

    /** An empty one with cells twice as wide, which has all that this one is enlarged from. */
    Sheet coarser() {
        int left = (area.left() - 1) >> 1;
        int bottom = (area.bottom() - 1) >> 1;
        return new Sheet(new Area(left, bottom, (area.right() >> 1) + 1 - left, (area.top() >> 1) + 1 - bottom));
    }

    /** Shares four floats of an array out over a square around a cell. */
    void add(int radius, float[] shares, int middleX, int middleY, float[] from, int at) {
        float red = from[at];
        float green = from[at + 1];
        float blue = from[at + 2];
        float level = from[at + 3];
        int x = middleX - area.left();
        int y = middleY - area.bottom();
        int left = Math.max(0, x - radius);
        int count = Math.min(area.width(), x + radius + 1) - left;
        for (int row = Math.max(0, y - radius); row < Math.min(area.height(), y + radius + 1); row++) {
            int first = (row - y + radius) * (2 * radius + 1) + left - x + radius;
            for (int tap = first, cell = 4 * (row * area.width() + left); tap < first + count; tap++, cell += 4) {
                float share = shares[tap];
                cells[cell] += share * red;
                cells[cell + 1] += share * green;
                cells[cell + 2] += share * blue;
                cells[cell + 3] += share * level;
            }
        }
        empty = false;
    }

    /** Adds the {@link #coarser} sheet, blended between the middles of its cells. */
    void addEnlarged(Sheet coarse) {
        float[] row = new float[4 * coarse.area.width()];
        for (int y = area.bottom(); y < area.top() && !coarse.empty; y++) {
            int near = ((y >> 1) - coarse.area.bottom()) * row.length;
            int far = near + (2 * (y & 1) - 1) * row.length;
            for (int index = 0; index < row.length; index++) {
                row[index] = (3 * coarse.cells[near + index] + coarse.cells[far + index]) / 64;
            }
            for (int x = area.left(), cell = 4 * (y - area.bottom()) * area.width(); x < area.right(); x++, cell += 4) {
                int own = 4 * ((x >> 1) - coarse.area.left());
                int other = own + 8 * (x & 1) - 4;
                cells[cell] += 3 * row[own] + row[other];
                cells[cell + 1] += 3 * row[own + 1] + row[other + 1];
                cells[cell + 2] += 3 * row[own + 2] + row[other + 2];
                cells[cell + 3] += 3 * row[own + 3] + row[other + 3];
            }
        }
        empty &= coarse.empty;
    }
}
