package frond.engine.graph;

/** A place on the canvas: for a node, the top left corner of its card. */
public record Position(int x, int y) {
    public static final Position ORIGIN = new Position(0, 0);

    public Position moved(int right, int down) {
        return new Position(x + right, y + down);
    }
}
