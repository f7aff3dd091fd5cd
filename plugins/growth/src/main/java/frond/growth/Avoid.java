package frond.growth;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Force;
import frond.api.geometry.Mesh;
import frond.api.geometry.SpatialIndex;
import frond.api.value.Vec3;

@Info(
        id = "avoid",
        category = "Forces",
        keepsPlaces = true,
        keywords = "obstacle wall collide",
        doc = "Keeps growth out of an obstacle, such as a wall. Wood turns aside or stops, and never passes through.")
public record Avoid(
        @In(doc = "Any mesh, open or closed.") Mesh obstacle,

        @In(
                value = "0.2",
                min = 0,
                max = 1e6,
                softMax = 2,
                unit = Unit.METRES,
                card = true,
                doc = "The room that the bark leaves. Make it a leaf's length to keep leaves out too.")
        double clearance,

        @In(value = "turn", card = true, doc = "What wood does when it comes that near.")
        Response response)
        implements Node<Force> {
    public enum Response {
        TURN,
        STOP
    }

    @Override
    public Force evaluate(Context context) {
        return new Obstacle(Solid.index(obstacle, context), clearance, response);
    }

    private record Obstacle(SpatialIndex surface, double clearance, Response response) implements Solid {
        /** Wood starts to turn this many segments before it would touch. */
        private static final double LOOK_AHEAD = 2;

        private static final double STEEPEST_RETREAT = 0.5;

        @Override
        public Vec3 steer(Stride stride) {
            double room = clearance + stride.radius();
            return response == Response.STOP
                    ? stride.heading()
                    : surface.nearest(stride.from(), room + LOOK_AHEAD * stride.length())
                            .map(near -> {
                                Vec3 away = stride.from().minus(near).unitOr(stride.heading());
                                double least = Math.min(
                                        STEEPEST_RETREAT,
                                        (room - stride.from().minus(near).length()) / (LOOK_AHEAD * stride.length()));
                                return stride.heading().dot(away) >= least
                                        ? stride.heading()
                                        : alongside(stride.heading(), away)
                                                .times(Math.sqrt(1 - least * least))
                                                .along(away, least);
                            })
                            .orElse(stride.heading());
        }

        /** Wood that starts too near may still grow, if it comes no nearer. */
        @Override
        public boolean stops(Stride stride) {
            double room = stride.radius() + (response == Response.STOP ? clearance : clearance / 2);
            double before = surface.distance(stride.from(), room + 1.02 * stride.length());
            return before < room + 1.02 * stride.length()
                    && (Solid.super.stops(stride)
                            || surface.distance(stride.to(), room) < 0.999 * Math.min(room, before));
        }
    }

    /** The direction along a surface that is most like a heading. Wood that meets it head on turns up. */
    static Vec3 alongside(Vec3 heading, Vec3 away) {
        Vec3 wish = heading.along(Vec3.Y, 0.01);
        Vec3 flat = wish.along(away, -wish.dot(away));
        return flat.length() < 1e-6 ? away.perpendicular() : flat.unitOr(Vec3.Y);
    }
}
