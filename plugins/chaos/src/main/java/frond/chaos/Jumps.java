package frond.chaos;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Gradient;
import frond.api.value.Vec3;

@Info(
        id = "jumps",
        category = "Fractals",
        keepsPlaces = true,
        keywords = "teach step walk path",
        doc =
                "Follows one walker of a chaos game or an IFS: the points that it has left, and its last jumps as a path.")
public record Jumps(
        @In(doc = "A Chaos Game or an IFS. Drift is left out.")
        PointStream stream,

        @In(value = "200", min = 0, softMax = 20_000, card = true, costly = true, doc = "How many jumps it has made.")
        int count,

        @In(value = "5", min = 0, softMax = 30, card = true, doc = "How many of the last ones the path shows.")
        int last,

        @In(value = "#7a8799 #e8452c", doc = "The path's colours, from its oldest jump to its newest.")
        Gradient colors)
        implements Node<Jumps.Walk> {
    /** The path's radius, as a share of the figure's size. */
    private static final double THICKNESS = 0.002;

    @Outputs
    public record Walk(Points points, Skeleton path) {}

    @Override
    public Walk evaluate(Context context) {
        if (!(stream instanceof Walkable game)) {
            context.warn(
                    "There is no path, since this stream has no one walker to follow. Wire in a Chaos Game or an IFS directly.");
            return new Walk(
                    new Take(stream, count).evaluate(context),
                    Skeleton.builder(context).build());
        }
        Points.Builder points = Points.builder(context).expect(count);
        context.reserve((long) Integer.BYTES * count);
        int shown = Math.min(last, count);
        Skeleton.Builder path = Skeleton.builder(context).expect(shown);
        int branch = shown > 0 ? path.branch(0, Skeleton.ROOT, 0) : Skeleton.ROOT;
        double radius = THICKNESS * stream.bounds().size().length();
        int[] choices = game.choices(count);
        Vec3 place = stream.bounds().center();
        for (int made = 0; made <= count; made++) {
            if (made > 0) {
                place = game.map(choices[made - 1]).apply(place);
                points.add(place).variant(choices[made - 1]);
            }
            int along = made - (count - shown);
            if (shown > 0 && along >= 0) {
                path.vertex(branch, place, radius, colors.at(along / (double) shown), along);
            }
        }
        return new Walk(points.build(), path.build());
    }
}
