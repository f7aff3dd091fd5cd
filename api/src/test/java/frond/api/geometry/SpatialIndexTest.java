package frond.api.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpatialIndexTest {
    private final Context context = new PlainContext();
    private final Dice dice = new Seed(1).dice();

    private Vec3 anywhere(double reach) {
        return new Vec3(dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)).times(reach);
    }

    private Mesh mesh(List<Vec3> corners) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN, context);
        corners.forEach(corner -> mesh.vertex(corner, Vec3.Y, 0, 0, Color.WHITE));
        IntStream.range(0, corners.size() / 3)
                .forEach(triangle -> mesh.triangle(3 * triangle, 3 * triangle + 1, 3 * triangle + 2));
        return mesh.build();
    }

    @Test
    void oneTriangleIsNearestAtItsFaceAnEdgeOrACorner() {
        SpatialIndex index = new SpatialIndex(mesh(List.of(Vec3.ZERO, Vec3.X.times(4), Vec3.Y.times(4))), context);
        assertThat(index.nearest(new Vec3(1, 1, 3), 9)).contains(new Vec3(1, 1, 0));
        assertThat(index.nearest(new Vec3(3, 3, 1), 9)).contains(new Vec3(2, 2, 0));
        assertThat(index.distance(new Vec3(-3, -4, 0), 9)).isEqualTo(5);
        assertThat(index.nearest(new Vec3(-3, -4, 0), 4)).isEmpty();
        assertThat(index.separates(new Vec3(1, 1, 1), new Vec3(1, 1, -1))).isTrue();
        assertThat(index.separates(new Vec3(1, 1, 2), new Vec3(1, 1, 1))).isFalse();
        assertThat(index.contains(new Vec3(1, 1, 0.01))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void manyAnswerAsEachAloneWould(boolean onASurface) {
        UnaryOperator<Vec3> lay = place -> onASurface ? place.unitOr(Vec3.Y).times(5) : place;
        List<List<Vec3>> triangles = Stream.generate(() -> anywhere(5))
                .limit(400)
                .map(middle -> Stream.generate(() -> lay.apply(middle.plus(anywhere(0.7))))
                        .limit(3)
                        .toList())
                .toList();
        SpatialIndex all =
                new SpatialIndex(mesh(triangles.stream().flatMap(List::stream).toList()), context);
        List<SpatialIndex> each = triangles.stream()
                .map(triangle -> new SpatialIndex(mesh(triangle), context))
                .toList();
        List<Vec3> places = Stream.generate(() -> anywhere(9)).limit(300).toList();
        Column.Numbers together = all.distances(places::get, places.size(), context);
        for (int trial = 0; trial < places.size(); trial++) {
            Vec3 from = places.get(trial);
            assertThat(together.at(trial)).isEqualTo(all.distance(from, 99));
            Vec3 to = anywhere(9);
            assertThat(all.distance(from, 99))
                    .isEqualTo(each.stream()
                            .mapToDouble(one -> one.distance(from, 99))
                            .min()
                            .orElseThrow());
            assertThat(all.separates(from, to)).isEqualTo(each.stream().anyMatch(one -> one.separates(from, to)));
        }
    }

    @Test
    void aPlaceIsWithinEitherOfTwoSolidsThatOverlap() {
        List<Vec3> solid = List.of(
                Vec3.ZERO, Vec3.Y, Vec3.X, Vec3.ZERO, Vec3.X, Vec3.Z, Vec3.ZERO, Vec3.Z, Vec3.Y, Vec3.X, Vec3.Y,
                Vec3.Z);
        Vec3 shift = Vec3.ONE.times(0.125);
        SpatialIndex index = new SpatialIndex(
                mesh(Stream.concat(solid.stream(), solid.stream().map(shift::plus))
                        .toList()),
                context);
        Predicate<Vec3> within = place -> place.x() > 0 && place.y() > 0 && place.z() > 0 && place.dot(Vec3.ONE) < 1;
        assertThat(index.isClosed()).isTrue();
        assertThat(new SpatialIndex(mesh(solid.subList(0, 9)), context).isClosed())
                .isFalse();
        assertThat(Stream.generate(() -> anywhere(1)).limit(5000))
                .allMatch(place -> index.contains(place) == (within.test(place) || within.test(place.minus(shift))));
    }

    @Test
    void aHitHasItsPlaceItsNormalItsDistanceAndItsElement() {
        Mesh triangle = mesh(List.of(Vec3.ZERO, Vec3.X.times(4), Vec3.Y.times(4)));
        Instances places = Instances.builder(context)
                .add(Transform.NONE, Color.WHITE)
                .add(Transform.of(Vec3.Z.times(2), Rotation.NONE, new Vec3(1, 1, -1)), Color.WHITE)
                .build();
        Scene scene = Scene.EMPTY.withParts(List.of(new Part(triangle, places)));
        SpatialIndex index = new SpatialIndex(scene, context);
        Ray ray = new Ray(new Vec3(3, 0.5, 5), new Vec3(0, 0, -7));

        for (Optional<Hit> found : List.of(
                index.firstHit(ray, 9), index.nearestHit(ray.start(), 9), SpatialIndex.pick(scene, ray, context))) {
            Hit hit = found.orElseThrow();
            assertThat(List.of(hit.position(), hit.normal().plus(Vec3.ZERO)))
                    .containsExactly(new Vec3(3, 0.5, 2), new Vec3(0, 0, -1));
            assertThat(List.of(hit.distance(), hit.instance(), hit.element())).isEqualTo(List.of(3.0, 1, 1));
        }
        assertThat(index.firstHit(ray, 2.9)).isEmpty();
    }

    @Test
    void instancesAnswerAsTheirBakedMeshDoesInAFractionOfItsMemory() {
        Mesh shape = mesh(Stream.generate(() -> anywhere(1)).limit(600).toList());
        Instances.Builder places = Instances.builder(context);
        for (int instance = 0; instance < 60; instance++) {
            Vec3 scale = instance == 0 ? new Vec3(1, 1, 0) : anywhere(2);
            places.add(Transform.of(anywhere(9), Rotation.ofDegrees(anywhere(180)), scale), Color.WHITE);
        }
        Part part = new Part(shape, places.build());
        SpatialIndex shared = new SpatialIndex(Scene.EMPTY.withParts(List.of(part)), context);
        SpatialIndex baked = new SpatialIndex(part.baked(context), context);

        assertThat(shared.bytes()).isLessThan(baked.bytes() / 10);
        for (int trial = 0; trial < 500; trial++) {
            Ray ray = new Ray(anywhere(12), anywhere(1));
            assertThat(shared.distance(ray.start(), 99)).isCloseTo(baked.distance(ray.start(), 99), within(1e-5));
            assertThat(shared.firstHit(ray, 99).map(Hit::distance).orElse(-1.0))
                    .isCloseTo(baked.firstHit(ray, 99).map(Hit::distance).orElse(-1.0), within(1e-3));
        }
    }
}
