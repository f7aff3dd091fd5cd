package frond.render.glow;

import frond.api.geometry.PointStream;
import frond.api.scene.Glow;

/** A stream at one moment within the shutter, and the cells that it is added up in. Only the grid's camera differs between the passes of a picture. */
record StreamPass(PointStream stream, CellGrid grid, Hits hits) {
    static StreamPass of(Glow glow, CellGrid grid) {
        PointStream stream = (PointStream) glow.points();
        return new StreamPass(stream, grid, new Hits(glow, stream.colors()));
    }
}
