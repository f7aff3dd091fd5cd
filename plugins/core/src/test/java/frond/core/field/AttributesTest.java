package frond.core.field;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.PlainContext;
import frond.api.field.Elements;
import frond.api.field.GeometryEdit;
import frond.api.geometry.Column;
import frond.api.geometry.Geometry;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.core.CoreGraphs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A stored attribute survives every node, and any chain of them. */
class AttributesTest {
    /** Each takes one kind from {@code ?} and gives one. None moves anything in Y, and some blend along straight lines. */
    private static final List<String> STEPS = List.of(
            "skeleton skeleton pipe-radii skeleton=?",
            "skeleton skeleton smooth skeleton=? split=1",
            "skeleton skeleton prune skeleton=? chance=0.2",
            "skeleton skeleton select-levels skeleton=? untilLevel=5",
            "skeleton skeleton color-skeleton skeleton=?",
            "skeleton skeleton growth skeleton=? progress=0.8",
            "skeleton skeleton cut-limb skeleton=?",
            "skeleton skeleton bend-limb skeleton=? place=[0,1,0] pull=[0,0,0] reach=9",
            "skeleton points leaf-sites skeleton=? spacing=0.3",
            "skeleton points flower-sites skeleton=?",
            "skeleton points segment-sites skeleton=?",
            "skeleton points corners skeleton=?",
            "skeleton mesh tubes skeleton=? thickness=0.001",
            "mesh mesh paint mesh=? material=@material",
            "mesh points scatter mesh=? density=0.8",
            "points points join-points points=?@empty",
            "points scene instance points=? objects=@sphere@leaf",
            "mesh scene scene objects=?",
            "scene scene merge first=? second=@sun",
            "any any transform geometry=? move=[1,0,2] turn=[0,40,0]",
            "any any filter geometry=? keep=@most",
            "any any displace geometry=? offset=[1,0,0]",
            "any any set geometry=? color=#ff0000",
            "any any switch options=?");

    private static final String START =
            "material; sun; sphere sides=4; leaf; empty:fill-volume count=0; most:field formula=height<0.9; ys:field formula=y+10;"
                    + "growth/grow depth=2 segments=5 leafLevel=3 density=1; n0:set geometry=@grow.wood name=mark value=@ys";

    private CoreGraphs graphs;

    @BeforeEach
    void create(@TempDir Path folder) {
        graphs = new CoreGraphs(folder);
    }

    static Stream<String> steps() {
        return STEPS.stream();
    }

    @ParameterizedTest
    @MethodSource("steps")
    void eachNodeHandsItOn(String step) throws IOException {
        Map<String, List<String>> ways = Map.of(
                "skeleton",
                List.of(),
                "mesh",
                List.of(STEPS.get(12)),
                "points",
                List.of(STEPS.get(8)),
                "scene",
                List.of(STEPS.get(8), STEPS.get(16)));
        for (String kind : step.startsWith("any") ? ways.keySet() : Set.of(step.split(" ", 2)[0])) {
            assertMarked(Stream.concat(ways.get(kind).stream(), Stream.of(step)).toList());
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void soDoesAnyChain(long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> chain = new ArrayList<>();
        String kind = "skeleton";
        while (chain.size() < 7) {
            String step = STEPS.get(random.nextInt(STEPS.size()));
            String[] kinds = step.split(" ", 3);
            if (kinds[0].equals(kind) || kinds[0].equals("any")) {
                chain.add(step);
                kind = kinds[1].equals("any") ? kind : kinds[1];
            }
        }
        assertMarked(chain);
    }

    private void assertMarked(List<String> chain) throws IOException {
        StringBuilder nodes = new StringBuilder(START);
        for (int step = 0; step < chain.size(); step++) {
            nodes.append("; n")
                    .append(step + 1)
                    .append(':')
                    .append(chain.get(step).split(" ", 3)[2].replace("?", "@n" + step));
        }
        List<Elements> all =
                GeometryEdit.elementsOf(graphs.value(Geometry.class, nodes.toString()), new PlainContext());
        assertThat(all).as("%s", chain).isNotEmpty().allSatisfy(elements -> {
            Column.Numbers marks = elements.number("mark");
            assertThat(elements.table().names()).contains("age", "level", "along", "radius");
            assertThat(IntStream.range(0, elements.count())
                            .mapToDouble(element -> Math.abs(marks.at(element)
                                    - 10
                                    - elements.position(element).y()))
                            .max()
                            .orElseThrow())
                    .isLessThan(0.002);
        });
    }

    @Test
    void newBranchesHaveWhatTheirFootHasAndSitesKeepTheirOwnColour() throws IOException {
        String tree =
                "growth/trunk crookedness=0; ys:field formula=y; set geometry=@trunk name=mark value=@ys; growth/branches skeleton=@set";
        Skeleton wood = graphs.value(Skeleton.class, tree);
        for (int branch = 1; branch < wood.branchCount(); branch++) {
            assertThat(Elements.of(wood).number("mark").at(wood.end(branch) - 1))
                    .isCloseTo(wood.position(wood.start(branch)).y(), within(1e-5));
        }
        assertThat(graphs.value(Points.class, tree + "; leaf-sites skeleton=@branches")
                        .hasColors())
                .isFalse();
    }

    @Test
    void aSetThatLacksOneGetsZeroAndTwoKindsUnderOneNameAreRefused() throws IOException {
        String two = "fill-volume count=1; a:set geometry=@fill-volume name=mark value=@number; number value=3;";
        Column.Numbers marks = Elements.of(
                        graphs.value(Points.class, two + "join-points points=@fill-volume@a@fill-volume"))
                .number("mark");
        assertThat(IntStream.range(0, 3).mapToDouble(marks::at).toArray()).containsExactly(0, 3, 0);
        assertThat(graphs.message(
                        two + "color; b:set geometry=@fill-volume name=mark value=@color; join-points points=@a@b"))
                .contains("\"mark\" is a number in one input and a colour in another");
    }

    @Test
    void plyAndGltfHoldThem() throws IOException {
        Path graph = graphs.graph(
                "chaos/point-list points=\"0\\t7\\n5\\t9\"; ys:field formula=y; set geometry=@point-list name=mark value=@ys; box; instance objects=@box points=@set");
        byte[] ply = Files.readAllBytes(graphs.export(graph, "a.ply"));
        String text = new String(ply, ISO_8859_1);
        assertThat(text).contains("element vertex 48", "property uchar blue\nproperty float mark\n");
        ByteBuffer body = ByteBuffer.wrap(ply).order(ByteOrder.LITTLE_ENDIAN);
        int start = text.indexOf("end_header\n") + 11;
        assertThat(List.of(body.getFloat(start + 27), body.getFloat(start + 47 * 31 + 27)))
                .containsExactly(7f, 9f);

        assertThat(graphs.export(graph, graphs.folder().resolve("a.obj"), Map.of())
                        .toString())
                .contains("\"mark\" is left out");

        ByteBuffer glb = ByteBuffer.wrap(Files.readAllBytes(graphs.export(graph, "a.glb")))
                .order(ByteOrder.LITTLE_ENDIAN);
        JsonNode json = CoreGraphs.JSON.readTree(glb.array(), 20, glb.getInt(12));
        JsonNode accessor = json.get("accessors")
                .get(json.at("/meshes/0/primitives/0/attributes/_MARK").asInt(-1));
        int first = 28
                + glb.getInt(12)
                + json.get("bufferViews")
                        .get(accessor.get("bufferView").asInt())
                        .get("byteOffset")
                        .asInt();
        assertThat(accessor.get("type").asText()).isEqualTo("SCALAR");
        assertThat(List.of(glb.getFloat(first), glb.getFloat(first + 47 * 4))).containsExactly(7f, 9f);
        graphs.export(graph, graphs.folder().resolve("b.glb"), Map.of("share", "1"));
        assertThat(Files.readString(graphs.folder().resolve("b.glb"), ISO_8859_1))
                .containsPattern("\"mark\" ?: ?9");
    }
}
