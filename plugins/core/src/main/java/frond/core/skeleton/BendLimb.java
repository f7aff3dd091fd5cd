package frond.core.skeleton;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodSpot;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

@Info(
        id = "bend-limb",
        category = "Skeleton",
        keepsPlaces = true,
        doc =
                "Bends one limb, with all that grows on it. Select it, click on the wood in the picture, and drag the arrow.")
public record BendLimb(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(
                handle = Handle.PICK,
                unit = Unit.METRES,
                doc = "Where the limb is held. It bends between its foot and there.")
        Optional<WoodPlace> place,

        @In(
                value = "0 1 0",
                handle = Handle.OFFSET,
                unit = Unit.METRES,
                card = true,
                doc = "Where that place is pulled to. The limb keeps its length.")
        Vec3 pull,

        @In(
                value = "0.25",
                min = 0,
                softMax = 2,
                unit = Unit.METRES,
                doc = "If the limb is gone, how near to the place another must be to be meant instead.")
        double reach)
        implements Node<Skeleton> {
    /** The bend is spread along the limb, so each try makes up only part of what the last one missed. */
    private static final int TRIES = 12;

    @Override
    public Skeleton evaluate(Context context) {
        return place.flatMap(picked -> picked.find(skeleton, reach, context))
                .map(wood -> bent(wood, context))
                .orElse(skeleton);
    }

    private Skeleton bent(WoodSpot wood, Context context) {
        Vec3 foot = skeleton.position(skeleton.start(wood.branch()));
        Vec3 held = wood.vertex().position().minus(foot).unitOr(Vec3.Y);
        Vec3 wanted = wood.vertex().position().plus(pull).minus(foot).unitOr(held);
        Vec3 axis = held.cross(wanted).unitOr(held.perpendicular());
        double degrees = 0;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Vec3 now = maps(wood, axis, degrees)
                    .get(segment(wood.branch(), wood.place()))
                    .apply(wood.vertex().position())
                    .minus(foot);
            degrees = Math.min(
                    180,
                    degrees + Math.toDegrees(StrictMath.atan2(now.cross(wanted).dot(axis), now.dot(wanted))));
        }
        List<Transform> maps = maps(wood, axis, degrees);
        context.reserve(8L * skeleton.branchCount());
        Transform[] carried = new Transform[skeleton.branchCount()];
        for (int branch = 0; branch < carried.length; branch++) {
            int parent = skeleton.parent(branch);
            carried[branch] = parent == Skeleton.ROOT
                    ? Transform.NONE
                    : parent == wood.branch()
                            ? maps.get(segment(parent, SkeletonCopy.place(skeleton, branch)))
                            : carried[parent];
        }
        IntFunction<Transform> map = vertex -> {
            int branch = skeleton.branchOf(vertex);
            return branch == wood.branch()
                    ? maps.get(segment(branch, vertex - skeleton.start(branch)))
                    : carried[branch];
        };
        return skeleton.withVertices(vertex -> moved(skeleton.vertex(vertex), map.apply(vertex)), context);
    }

    private static Skeleton.Vertex moved(Skeleton.Vertex vertex, Transform map) {
        return new Skeleton.Vertex(
                map.apply(vertex.position()),
                vertex.radius(),
                vertex.color(),
                vertex.age(),
                vertex.rotation().map(Rotation.along(map.y(), map.z())::times),
                vertex.row());
    }

    /** How each segment of the limb moves. Each up to the held one turns a little further than the one before. */
    private List<Transform> maps(WoodSpot wood, Vec3 axis, double degrees) {
        List<Transform> maps = new ArrayList<>();
        Transform map = Transform.NONE;
        int bending = Math.max(1, (int) Math.ceil(wood.place()));
        for (int from = skeleton.start(wood.branch()); from < skeleton.end(wood.branch()) - 1; from++) {
            Rotation turn = Rotation.about(axis, degrees * Math.min(1, (maps.size() + 1.0) / bending));
            map = Transform.of(
                    map.apply(skeleton.position(from)).minus(turn.apply(skeleton.position(from))), turn, Vec3.ONE);
            maps.add(map);
        }
        return maps;
    }

    private int segment(int branch, double along) {
        return Math.min((int) along, skeleton.end(branch) - skeleton.start(branch) - 2);
    }
}
