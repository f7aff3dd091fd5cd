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
        id = "cling",
        category = "Forces",
        keepsPlaces = true,
        keywords = "vine ivy creeper climb",
        doc =
                "Makes growth follow a surface, as ivy does. Give the wood many short segments, so that it can follow each bend.")
public record Cling(
        @In(doc = "Any mesh, open or closed. Wood never passes through it.")
        Mesh surface,

        @In(
                value = "1",
                min = 0,
                max = 1e6,
                softMax = 5,
                unit = Unit.METRES,
                card = true,
                doc = "From how far away wood finds it.")
        double reach,

        @In(
                value = "1",
                min = 0,
                max = 1,
                card = true,
                doc = "How closely wood then follows it. Below 1, shoots stand off.")
        double grip,

        @In(
                value = "0.02",
                min = 0.001,
                max = 1e6,
                softMax = 0.3,
                unit = Unit.METRES,
                doc = "The room between the surface and the bark.")
        double gap)
        implements Node<Force> {
    @Override
    public Force evaluate(Context context) {
        return new Support(Solid.index(surface, context), reach, grip, gap);
    }

    private record Support(SpatialIndex surface, double reach, double grip, double gap) implements Solid {
        @Override
        public Vec3 steer(Stride stride) {
            return surface.nearest(stride.from(), reach)
                    .map(near -> follow(stride, near))
                    .orElse(stride.heading());
        }

        /** It goes along the surface and then back down to it. Where that would cut a corner or run into one, it lifts off a little. */
        private Vec3 follow(Stride stride, Vec3 near) {
            Vec3 away = stride.from().minus(near).unitOr(stride.heading());
            Vec3 flat = Avoid.alongside(stride.heading(), away);
            Vec3 ahead = stride.from().along(flat, stride.length());
            Vec3 below = surface.nearest(ahead, reach + 2 * stride.length()).orElse(near);
            Vec3 out = ahead.minus(below).unitOr(away).times(surface.separates(stride.from(), ahead) ? -1 : 1);
            Vec3 goal =
                    below.along(out, gap + stride.radius()).minus(stride.from()).unitOr(flat);
            Stride tried = stride.turned(stride.heading().times(1 - grip).along(goal, grip));
            for (int lift = 0; lift < 6 && stops(tried); lift++) {
                tried = tried.turned(tried.heading().along(away, 0.4));
            }
            return tried.heading();
        }
    }
}
