package frond.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.CoreGraphs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading glTF files, which needs this plugin's nodes to make them and to use them. */
class SceneFileTest {
    /** A triangle with a leg of 1 along X and one of 2 along Y, and its indices. */
    private static final String TRIANGLE = """
{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"name": "hill", "translation": [10, 0, 0], "children": [1, 2]}, {"name": "rock.001", "mesh": 0}, {"name": "rock.002", "mesh": 0, "scale": [1, 3, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
"materials": [{"name": "red", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158605, 0, 1]}}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}, {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "count": 3, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 39}], "buffers": [{"byteLength": 39, "uri": "my%20data.bin"}]}""";

    private static final String READ = "formats/scene-file file=a.gltf";

    @TempDir
    Path folder;

    private CoreGraphs graphs;

    @BeforeEach
    void writeTheTriangle() throws IOException {
        graphs = new CoreGraphs(folder);
        Files.write(
                folder.resolve("my data.bin"),
                ByteBuffer.allocate(39)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putFloat(12, 1)
                        .putFloat(28, 2)
                        .put(37, (byte) 1)
                        .put(38, (byte) 2)
                        .array());
        Files.writeString(folder.resolve("a.gltf"), TRIANGLE);
    }

    @Test
    void aFileKeepsItsHierarchyInstancesAndColours() throws IOException {
        Scene scene = graphs.value(Scene.class, READ);
        assertThat(scene.bounds()).isEqualTo(new Bounds(new Vec3(10, 0, 0), new Vec3(11, 6, 0)));
        SceneObject rocks = scene.objects()
                .findFirst()
                .orElseThrow()
                .levels()
                .get(0)
                .objects()
                .findFirst()
                .orElseThrow();
        assertThat(List.of(rocks.name(), rocks.instances().count())).containsExactly("rock", 2);
        Mesh mesh = scene.parts().get(0).mesh();
        assertThat(List.of(mesh.color(0), mesh.normal(0), mesh.material().name()))
                .containsExactly(new Color(0xff8000), Vec3.Z, "red");
    }

    @Test
    void embeddedDataAndAByteOrderMarkChangeNothing() throws IOException {
        JsonNode facts = graphs.facts(READ);
        Files.writeString(
                folder.resolve("a.gltf"),
                "\uFEFF"
                        + TRIANGLE.replace(
                                "my%20data.bin",
                                "data:application/octet-stream;base64,"
                                        + Base64.getEncoder()
                                                .encodeToString(Files.readAllBytes(folder.resolve("my data.bin")))));
        assertThat(graphs.facts(READ)).isEqualTo(facts);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[1, 2] | [1, 0] | is within itself",
                "[1, 2] | [1, 9] | node 9, which it does not have",
                "5126, \"count\": 3 | 5126, \"count\": 2 | index 2 is out of range",
                "5126, \"count\": 3 | 5126, \"count\": 2000000000 | beyond the end",
                "\"bufferView\": 0, \"componentType\": 5126, \"count\": 3 | \"componentType\": 5126, \"count\": 2000000000 | limit of 50 million",
                "my%20data.bin | https://example.invalid/a.bin | fetches nothing",
                "my%20data.bin | gone.bin | gone.bin, which was not found",
                "\"scenes\" | \"extensionsRequired\": [\"KHR_draco_mesh_compression\"], \"scenes\" | needs Draco",
                "\"scenes\" | \"animations\": [{}], \"scenes\" | leaves out these parts of a.gltf: animations",
                "2.0 | 1.0 | glTF 2",
                ".bin\"}]} | .bi | damaged"
            })
    void aBadFileGetsAPlainMessage(String good, String bad, String message) throws IOException {
        Files.writeString(folder.resolve("a.gltf"), TRIANGLE.replace(good, bad));
        assertThat(graphs.message(READ)).contains(message);
    }

    @Test
    void frondsOwnFileComesBackWithItsLevelsImagesAndCopies() throws IOException {
        String forest =
                "t:growth/trunk; b:growth/branches skeleton=@t; s:leaf-sites skeleton=@b; f:leaf-face pixels=16; c:card material=@f.material; i:instance objects=@c points=@s;"
                        + "m:merge first=@b second=@i name=ash; l:lod object=@m triangles=300 pixels=64 levels=2; p:fill-volume count=3; instance objects=@l points=@p";
        Scene written = graphs.value(Scene.class, forest);
        graphs.export(graphs.graph(forest), folder.resolve("a.glb"), Map.of("separate", "false"));
        Scene read = graphs.value(Scene.class, "formats/scene-file file=a.glb");
        assertThat(read.triangleCount()).isEqualTo(written.triangleCount());
        assertThat(read.bounds().max().minus(written.bounds().max()).length()).isLessThan(1e-4);
        Function<Scene, List<List<?>>> looks = scene -> scene.everyPart().stream()
                .map(Part::mesh)
                .<List<?>>map(mesh -> List.of(
                        mesh.material().name(),
                        mesh.triangleCount(),
                        mesh.color(0),
                        mesh.material().bend() > 0,
                        mesh.material().surface().image(Surface.Layer.COLOR).map(Image::coverage)))
                .distinct()
                .toList();
        assertThat(looks.apply(read)).containsExactlyInAnyOrderElementsOf(looks.apply(written));
        assertThat(read.parts()).allMatch(part -> part.instances().count() == 3);
    }

    @Test
    void aSceneServesAsAnObstacleAndAsGround() throws IOException {
        graphs.export(
                graphs.graph(
                        "a:box size=[9,1,9]; b:transform geometry=@a move=[0,3,0]; c:sphere; d:transform geometry=@c move=[20,0,0]; scene objects=@b@d"),
                "roof.glb");
        String roof = "r:formats/scene-file file=roof.glb;";
        assertThat(graphs.value(
                                Skeleton.class,
                                roof + "a:growth/avoid obstacle=@r response=stop; growth/trunk forces=@a")
                        .bounds()
                        .max()
                        .y())
                .isBetween(2.0, 3.0);
        assertThat(graphs.value(Points.class, roof + "scatter mesh=@r count=9").count())
                .isEqualTo(9);
    }

    @Test
    void treesShareTheirImagesAndAMeshHasItsObjectsName() throws IOException {
        for (String name : List.of("ash", "elm")) {
            graphs.export(
                    graphs.graph(
                            "k:bark pixels=16; t:growth/trunk; w:tubes skeleton=@t material=@k.material; c:cylinder; u:scene objects=@c name=UCX_"
                                    + name + "; scene objects=@w@u"),
                    folder.resolve(name + ".glb"),
                    Map.of("embed", "false"));
        }
        assertThat(folder.toFile().list((any, name) -> name.endsWith(".png"))).hasSize(2);
        assertThat(graphs.value(Scene.class, "formats/scene-file file=elm.glb")
                        .parts()
                        .get(0)
                        .mesh()
                        .material()
                        .surface()
                        .images())
                .hasSize(2);
        byte[] glb = Files.readAllBytes(folder.resolve("elm.glb"));
        JsonNode json = CoreGraphs.JSON.readTree(
                glb, 20, ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12));
        assertThat(json.get("nodes")
                        .valueStream()
                        .filter(node -> node.path("name").asText().equals("UCX_elm"))
                        .map(node -> json.get("meshes")
                                .get(node.path("mesh").asInt(-1))
                                .get("name")
                                .asText()))
                .containsExactly("UCX_elm");
    }

    @Test
    void aHeightMapKeepsItsSixteenBitsAndLiesWithItsTopTowardMinusZ() throws IOException {
        BufferedImage map = new BufferedImage(2, 2, BufferedImage.TYPE_USHORT_GRAY);
        map.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {1000, 1010, 30000, 65535});
        ImageIO.write(map, "png", folder.resolve("map.png").toFile());
        Points points = graphs.value(
                Points.class,
                "p:draw script=[\"point(-1,0,-1)\",\"point(0,0,-1)\",\"point(-1,0,1)\",\"point(9,0,9)\"]; i:formats/image-file file=map.png;"
                        + "s:sample-image image=@i width=4 to=65535; displace geometry=@p.points outward=@s");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(point -> Math.round(points.position(point).y())))
                .containsExactly(1000L, 1005L, 30000L, 65535L);
    }

    @Test
    void aFieldComesBackFromItsImage() throws IOException {
        Points points = graphs.value(
                Points.class,
                "p:draw script=point(3,0,-2); f:field formula=x/100+z/1000+0.5; i:field-image value=@f; s:sample-image image=@i width=20; displace geometry=@p.points outward=@s");
        assertThat(points.position(0).y()).isCloseTo(0.528, within(1e-4));
    }
}
