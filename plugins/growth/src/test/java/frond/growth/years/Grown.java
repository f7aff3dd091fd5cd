package frond.growth.years;

import com.fasterxml.jackson.databind.ObjectMapper;
import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Column;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A skeleton that Years has grown, and what a forester would measure on it. */
record Grown(Skeleton skeleton) {
    static final Context CONTEXT = new PlainContext();

    static Years years(Optional<ElementSet> start, double years, Species... species) {
        return new Years(start, years, List.of(species), List.of(), List.of(), Color.WHITE, new Seed(1));
    }

    static Grown of(Years node) {
        return new Grown(node.evaluate(CONTEXT));
    }

    /** The same trees at each of some whole ages. */
    static List<Grown> atAges(Years node, int... ages) {
        List<Grown> all = new ArrayList<>();
        Stand stand = node.first(CONTEXT);
        for (int age : ages) {
            while (stand.year() < age) {
                stand = node.next(stand, stand.year(), CONTEXT);
            }
            all.add(new Grown(node.result(stand, stand, 0, CONTEXT)));
        }
        return all;
    }

    /** A square of seedlings, each a little out of line. */
    static Optional<ElementSet> plot(int side, double spacing) {
        Points.Builder points = Points.builder(CONTEXT);
        Dice dice = new Seed(5).dice();
        for (int point = 0; point < side * side; point++) {
            points.add(new Vec3(
                            point % side - (side - 1) / 2.0 + dice.between(-0.2, 0.2),
                            0,
                            Math.floorDiv(point, side) - (side - 1) / 2.0 + dice.between(-0.2, 0.2))
                    .times(spacing));
        }
        return Optional.of(points.build());
    }

    /** The species of one of the library's groups. */
    static Species library(String name) {
        try (InputStream file = Years.class.getResourceAsStream("/library/" + name + ".frond")) {
            ObjectMapper mapper = new ObjectMapper();
            return mapper.treeToValue(mapper.readTree(file).at("/nodes/group/nodes/species/inputs"), Species.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double at(String attribute, int vertex) {
        return ((Column.Numbers) skeleton.attributes().get(attribute).orElseThrow()).at(vertex);
    }

    IntStream living() {
        return IntStream.range(0, skeleton.vertexCount()).filter(vertex -> at("dead", vertex) == 0);
    }

    Stream<Vec3> livingPositions() {
        return living().mapToObj(skeleton::position);
    }

    /** The root branch of each living tree. */
    IntStream stems() {
        return IntStream.range(0, skeleton.branchCount())
                .filter(branch -> skeleton.parent(branch) == Skeleton.ROOT && at("dead", skeleton.start(branch)) == 0);
    }

    Vec3 foot(int stem) {
        return skeleton.position(skeleton.start(stem));
    }

    double diameter(int stem) {
        return 2 * skeleton.radius(skeleton.start(stem));
    }

    double height(int stem) {
        double tree = at("tree", skeleton.start(stem));
        return living().filter(vertex -> at("tree", vertex) == tree)
                .mapToDouble(vertex -> skeleton.position(vertex).y())
                .max()
                .orElseThrow();
    }

    /** The height of the lowest living limb that has a twentieth of the tree's buds, as a share of the tree's height. */
    double crownBase(int stem) {
        double buds = at(".buds", skeleton.start(stem));
        return IntStream.range(skeleton.start(stem), skeleton.end(stem))
                        .filter(vertex -> at(".buds", vertex) < 0.95 * buds)
                        .mapToDouble(vertex -> skeleton.position(vertex).y())
                        .findFirst()
                        .orElseThrow()
                / height(stem);
    }

    double width() {
        return (skeleton.bounds().size().x() + skeleton.bounds().size().z()) / 2;
    }

    double length() {
        return IntStream.range(0, skeleton.branchCount())
                .mapToDouble(skeleton::length)
                .sum();
    }
}
