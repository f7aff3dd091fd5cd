package frond.core.skeleton;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Course;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Seed;
import frond.api.value.Vec3;

@Info(
        id = "flower-sites",
        category = "Skeleton",
        keepsPlaces = true,
        keywords = "fruit apple berry cone bud bloom",
        doc =
                "A point at the tips of any skeleton, turned the way that each grows. Give them to Instance with a Blossom.")
public record FlowerSites(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(value = "1", min = 0, max = 1, card = true, doc = "The chance that a tip flowers.")
        double chance,

        @In(value = "0", min = 0, softMax = 6, doc = "The first level that flowers.")
        int fromLevel,

        @In(value = "0.3", softMin = -1, softMax = 3, doc = "How far they turn up to the light; below 0 they nod.")
        double light,

        @In(value = "1", doc = "Decides the chances.") Seed seed)
        implements Node<Points> {
    @Override
    public Points evaluate(Context context) {
        context.reserve(40L * skeleton.branchCount());
        Seed[] seeds = skeleton.seeds(seed);
        double[] beyond = Tips.beyond(skeleton);
        Points.Builder builder = Points.builder(context);
        for (int branch = 0; branch < seeds.length; branch++) {
            if (beyond[branch] == 0
                    && skeleton.level(branch) >= fromLevel
                    && seeds[branch].dice().nextDouble() < chance) {
                Course.Spot tip = new Course(skeleton, branch).at(1);
                Vec3 heading = tip.frame().apply(Vec3.Y);
                builder.add(tip.vertex().position())
                        .pose(
                                Rotation.between(
                                                heading,
                                                heading.along(Vec3.Y, light).unitOr(heading))
                                        .times(tip.frame()),
                                Vec3.ONE)
                        .on(tip.vertex());
            }
        }
        Points sites = builder.build();
        if (sites.count() == 0) {
            context.warn("No tip flowers. Raise the chance, or lower the first level.");
        }
        return sites;
    }
}
