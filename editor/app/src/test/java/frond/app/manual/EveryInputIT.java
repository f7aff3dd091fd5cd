package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.Built;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No built-in node ignores an input: another value gives other facts, other geometry or another picture. */
class EveryInputIT {
    /** What the node under test, {@code it}, can be wired to. Each has its kind as its id. */
    private static final Map<String, String> SAMPLES = Map.ofEntries(
            Map.entry("skeleton", "growth/grow depth=2 segments=4 leafLevel=3 density=1"),
            Map.entry("mesh", "sphere sides=4"),
            Map.entry("scene", "cylinder sides=3"),
            Map.entry("points", "fill-volume count=12"),
            Map.entry("stream", "chaos/ifs"),
            Map.entry("word", "lsystem/derive generations=0 axiom=F+FF"),
            Map.entry("material", "material"),
            Map.entry("force", "growth/direction"),
            Map.entry("image", "leaf-face pixels=16"),
            Map.entry("map", "map move=[1,0,0]"),
            Map.entry("variation", "flames/variation"));

    private static final Map<String, String> OTHER_SAMPLES = Map.of(
            "skeleton",
            "growth/trunk",
            "mesh",
            "leaf",
            "scene",
            "leaf",
            "points",
            "chaos/polyhedron",
            "stream",
            "chaos/ifs maps=\"0.5\\t0\\t0\\t0.5\\t3\\t3\\t1\"",
            "word",
            "lsystem/derive generations=1",
            "material",
            "material color=#ff0000",
            "force",
            "growth/attract",
            "image",
            "bark pixels=16",
            "map",
            "map turn=40 move=[1,0,0]");

    /** For a node, or for one of its inputs: settings in which it has an effect, where the defaults leave it none. */
    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("chaos/take", "count=30"),
            Map.entry("core/keys", "keys=[[-1,0],[2,1]]"),
            Map.entry("core/keys loop", "keys=[[-2,0],[-1,1]]"),
            Map.entry("core/mix", "a=1 b=3"),
            Map.entry("core/script", "geometry=@mesh script=\"let\\tx=a+rand()\" variables.a=1"),
            Map.entry("core/draw", "script=[\"line(a,rand(),1)\",\"line(0,1,0)\"] variables.a=1"),
            Map.entry("core/cut-limb splinters", "places=[[0,0.6,0]] reach=9 splinters=2"),
            Map.entry("core/join-skeletons", "skeletons=@tree@sprig reach=0.4"),
            Map.entry("core/solid", "geometry=@mesh thickness=0.3 detail=4"),
            Map.entry("core/sample-image", "image=@image.image width=1"),
            Map.entry("core/field-image", "value=@across width=2 pixels=4"),
            Map.entry("core/filter clipLines", "geometry=@skeleton keep=@up"),
            Map.entry("core/leaf curve", "outline=curve"),
            Map.entry("core/leaf-face curve", "pixels=32 outline=curve"),
            Map.entry("core/leaf-face lobes", "pixels=32 outline=palmate"),
            Map.entry("core/card waves", "ruffle=0.2"),
            Map.entry("core/tubes endDetail", "skeleton=@stump endDetail=0"),
            Map.entry("core/tubes woodColor", "skeleton=@stump endDetail=3"),
            Map.entry("growth/draw-limbs", "limbs=[{\"foot\":[0,0.6,0],\"points\":[[3,1,0],[6,0,0]]}] reach=9"),
            Map.entry("growth/draw-limbs reach", "limbs=[{\"foot\":[9,0.6,0],\"points\":[[3,1,0]]}] reach=9"),
            Map.entry("growth/branches frondLevel", "skeleton=@skeleton arrangement=alternate"),
            Map.entry("formats/scene-file", "file=one.glb"),
            Map.entry("chaos/attractor", "script=[\"let\\tdx=y\",\"let\\tdy=-a*x\"] variables.a=1"),
            Map.entry("flames/typed-variation", "parameters.count=2"),
            Map.entry("core/camera focus", "aperture=1"),
            Map.entry("flames/sequence", "flames=@flame@other-flame progress=0.4"),
            Map.entry("chaos/jumps", "stream=@wide count=4 last=2"),
            Map.entry("flames/flame", "transforms=@map@other-map"),
            Map.entry("flames/flame stepped", "transforms=@map@other-map"),
            Map.entry("flames/transform", "map=@other-map"),
            Map.entry("flames/tone", "leastSmoothing=2 threshold=3 ignoresScale=true"),
            Map.entry("flames/bwraps7", "cellsize=3"),
            Map.entry("flames/split", "xsize=2 ysize=2"),
            Map.entry("flames/bent2", "amount=-1"),
            Map.entry("flames/lazysusan", "amount=2"),
            Map.entry("core/glow filter", "points=@stream samples=200 filter=2"),
            Map.entry("flames/formula-variation", "newX=x*k variables.k=1"),
            Map.entry("core/glow tone", "points=@stream samples=200"),
            Map.entry("core/bark", "pixels=16"),
            Map.entry("core/leaf-face", "pixels=32"),
            Map.entry("core/bake", "pixels=32"),
            Map.entry("core/lod", "object=@skeleton triangles=120 pixels=64 levels=2"),
            Map.entry("core/material image", "image=@image.image"),
            Map.entry("core/material normals", "normals=@image.image"),
            Map.entry("core/material roughnessMap", "roughnessMap=@image.image"),
            Map.entry("core/material tinted", "image=@image.image"),
            Map.entry("core/material underside", "twoSided=true image=@image.image"),
            Map.entry("core/material streaks", "noise=1 streaks=true"),
            Map.entry("core/tubes", "roots=3"),
            Map.entry("formats/image-file", "file=one.png"),
            Map.entry("core/color-skeleton", "by=height"),
            Map.entry("core/corners", "turn=10"),
            Map.entry("core/bend-limb", "place=[0.1,0.6,0] reach=9"),
            Map.entry("core/bend-limb reach", "place=[9,0.6,0] reach=9"),
            Map.entry("core/cut-limb", "places=[[0,0.6,0]] reach=9"),
            Map.entry("core/cut-limb reach", "places=[[9,0.6,0]] reach=9 whole=true"),
            Map.entry("core/distance", "geometry=@mesh"),
            Map.entry("core/field", "formula=a+rand() variables.a=1"),
            Map.entry("core/inside", "mesh=@ball"),
            Map.entry("core/set", "geometry=@skeleton color=#00ff00 value=@up"),
            Map.entry("core/set name", "geometry=@mesh value=@up"),
            Map.entry("core/set value", "geometry=@mesh value=@up"),
            Map.entry("growth/avoid", "obstacle=@overhead"),
            Map.entry("growth/cling", "surface=@overhead"),
            Map.entry("core/flat-camera", "height=4"),
            Map.entry("core/flower-sites", "chance=0.6"),
            Map.entry("core/formula", "formula=a+rand() variables.a=1"),
            Map.entry("core/glow", "points=@stream samples=200"),
            Map.entry("core/glow size", "points=@points"),
            Map.entry("core/glow smoothing", "points=@stream samples=1 smoothing=8"),
            Map.entry("core/glow burn", "points=@stream exposure=4"),
            Map.entry("core/map", "move=[0.3,0.2,0.1] weight=0.2 color=0.2"),
            Map.entry("chaos/ifs maps", "mapNodes=[]"),
            Map.entry("chaos/ifs seed", "mapNodes=[]"),
            Map.entry("chaos/ifs colorSpeed", "mapNodes=[] colorSpeed=1"),
            Map.entry("chaos/game colorSpeed", "colorSpeed=1"),
            Map.entry("core/ground", "detail=4"),
            Map.entry("core/instance", "tilt=20"),
            Map.entry("core/instance choice", "objects=@scene@mesh choice=0"),
            Map.entry("core/leaf-sites", "arrangement=whorled spacing=0.4"),
            Map.entry("core/prune", "chance=0.3"),
            Map.entry("core/segment-sites", "untilLevel=2"),
            Map.entry("core/switch", "options=@mesh@scene"),
            Map.entry("formats/mesh-file", "file=one.obj"),
            Map.entry("growth/branches", "arrangement=whorled count=5"),
            Map.entry("growth/grow", "depth=2 leafLevel=2 segments=4"),
            Map.entry("growth/trunk", "spread=20 leaders=2"),
            Map.entry("growth/years", "years=14 shade=@aloft"),
            Map.entry("growth/species", "maturity=16"),
            Map.entry("growth/species sprouting", "maturity=8 clearStem=0 sprouting=1"),
            Map.entry("lsystem/derive", "rules=[\"X->F(k)X:1\",\"X->GX:1\"] constants.k=1"),
            Map.entry("lsystem/fractint-turtle", "width=0.1"),
            Map.entry("lsystem/turtle", "susceptibility=0.2 word=@weighted"));

    /** Second values that cannot be derived from the first. */
    private static final Map<String, String> OTHER_VALUES = Map.ofEntries(
            Map.entry("chaos/game forbid", "[0]"),
            Map.entry("core/keys keys", "[[0,5]]"),
            Map.entry("core/join-skeletons skeletons", "@tree"),
            Map.entry("core/solid geometry", "@scene"),
            Map.entry("core/field-image value", "0.2"),
            Map.entry("core/sample-image image", "@other-image.image"),
            Map.entry("growth/draw-limbs limbs", "[]"),
            Map.entry("core/bend-limb place", "[0,3,0]"),
            Map.entry("growth/branches frondLevel", "0"),
            Map.entry("core/leaf-sites frondLevel", "0"),
            Map.entry("formats/scene-file file", "two.glb"),
            Map.entry("core/mix a", "2"),
            Map.entry("core/script script", "\"let\\tx=0\""),
            Map.entry("core/script variables", "2"),
            Map.entry("core/draw script", "line(0,a)"),
            Map.entry("core/draw variables", "2"),
            Map.entry("chaos/attractor script", "\"let\\tx=rand()\""),
            Map.entry("chaos/attractor variables", "2"),
            Map.entry("flames/typed-variation text", "[\"variation\\ta\",\"parameter\\tcount=1\",\"add(x,0)\"]"),
            Map.entry("flames/typed-variation parameters", "5"),
            Map.entry("flames/transform preVariations", "[]"),
            Map.entry("flames/transform postVariations", "[]"),
            Map.entry("core/mix b", "2"),
            Map.entry("core/camera view", "{\"distance\":5}"),
            Map.entry("core/flat-camera view", "{\"height\":5}"),
            Map.entry("flames/sequence flames", "@flame"),
            Map.entry("lsystem/turtle progress", "0.5"),
            Map.entry("flames/flame transforms", "@map"),
            Map.entry("flames/flame finalTransform", "@other-map"),
            Map.entry("flames/transform map", "@map"),
            Map.entry("flames/transform variations", "@other-variation"),
            Map.entry("flames/transform xaos", "[5]"),
            Map.entry("flames/transform before", "[]"),
            Map.entry("flames/transform after", "[]"),
            Map.entry("flames/formula-variation newX", "y"),
            Map.entry("flames/formula-variation newY", "x"),
            Map.entry("flames/formula-variation variables", "2"),
            Map.entry("core/glow tone", "@tone"),
            Map.entry("growth/years start", "@points"),
            Map.entry("growth/years species", "@species"),
            Map.entry("growth/years shade", "@overhead"),
            Map.entry("flames/flame undrawn", "\"a='1'\""),
            Map.entry("flames/undrawn attributes", "\"a='1'\""),
            Map.entry("chaos/game afterRepeat", "[0]"),
            Map.entry("chaos/ifs maps", "\"0.5\\t0\\t0\\t0.5\\t3\\t3\\t1\""),
            Map.entry("chaos/point-list points", "\"1\\t2\""),
            Map.entry("core/formula formula", "a"),
            Map.entry("core/field formula", "a"),
            Map.entry("core/field variables", "2"),
            Map.entry("core/attribute name", "position"),
            Map.entry("core/cut-limb places", "[]"),
            Map.entry("core/filter keep", "0"),
            Map.entry("core/instance choice", "1"),
            Map.entry("core/set name", "other"),
            Map.entry("core/set radius", "0.5"),
            Map.entry("core/set value", "@across"),
            Map.entry("core/distance geometry", "@points"),
            Map.entry("core/formula variables", "2"),
            Map.entry("core/glow points", "@points"),
            Map.entry("core/flower-sites fromLevel", "3"),
            Map.entry("core/glow samples", "1"),
            Map.entry("core/leaf-sites fromLevel", "2"),
            Map.entry("core/prune below", "1"),
            Map.entry("core/bark colors", "[\"#ff00ff\"]"),
            Map.entry("core/lod only", "1"),
            Map.entry("core/lod levels", "1"),
            Map.entry("core/lod triangles", "80"),
            Map.entry("core/lod pixels", "128"),
            Map.entry("core/material image", "@other-image.image"),
            Map.entry("core/material normals", "@other-image.image"),
            Map.entry("core/material roughnessMap", "@other-image.image"),
            Map.entry("formats/image-file file", "two.png"),
            Map.entry("core/switch options", "@scene@mesh"),
            Map.entry("formats/mesh-file file", "two.obj"),
            Map.entry("lsystem/derive rules", "X->F"),
            Map.entry("lsystem/derive constants", "2"));

    /** How an output reaches the picture, where not as it is. */
    private static final Map<String, String> USES = Map.ofEntries(
            Map.entry("number", "transform geometry=@mesh move=?"),
            Map.entry("seed", "fill-volume count=3 seed=?"),
            Map.entry("color", "sphere sides=4 color=?"),
            Map.entry("gradient", "leaf colors=?"),
            Map.entry("image", "card material=?"),
            Map.entry("points", "instance objects=@mesh points=?"),
            Map.entry("material", "stone size=[1,1,1] detail=3 material=?"),
            Map.entry("number field", "displace geometry=@ball outward=?"),
            Map.entry("vector field", "displace geometry=@dust offset=?"),
            Map.entry("force", "growth/trunk segments=30 forces=?"),
            Map.entry("species", "growth/years years=7 species=?"),
            Map.entry("map", "chaos/ifs mapNodes=?@map@other-map"),
            Map.entry("variation", "flames/flame transforms=@map@other-map@bent; bent:flames/transform variations=?"),
            Map.entry("flame-transform", "flames/flame spin=20 transforms=?@map@other-map"),
            Map.entry("tone", "glow points=@halved smoothing=5 filter=2 gamma=3 samples=2 tone=?"));

    @TempDir
    Path folder;

    static Stream<Named<JsonNode>> types() throws IOException {
        return items(Scratch.JSON.readTree(Built.call("nodes", "--json").out()).get("nodes"))
                .filter(type -> !type.get("inputs").isEmpty())
                // The variations are all made from texts by one class, and each has tests of its own values. A sample
                // of them is enough here.
                .filter(type -> Built.EFFORT > 1
                        || !type.get("category").asText().equals("Flame variations")
                        || type.get("type").asText().hashCode() % 5 == 0)
                .map(type -> Named.of(type.get("type").asText(), type));
    }

    @ParameterizedTest
    @MethodSource("types")
    void eachInputChangesTheResult(JsonNode type) throws IOException {
        Files.writeString(
                folder.resolve("one.obj"), "mtllib one.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        Files.writeString(folder.resolve("one.mtl"), "newmtl red\nKd 1 0 0\n");
        ImageIO.write(
                new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("one.png").toFile());
        ImageIO.write(
                new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("two.png").toFile());
        Files.writeString(folder.resolve("two.obj"), "v 0 0 0\nv 2 0 0\nv 0 1 1\nf 1 2 3\n");
        if (type.get("type").asText().equals("formats/scene-file")) {
            Scratch scratch = new Scratch(folder);
            scratch.export(scratch.graph("box"), "one.glb");
            scratch.export(scratch.graph("leaf"), "two.glb");
        }
        Map<List<Object>, String> evaluation = new HashMap<>();
        List<String> ignored = new ArrayList<>();
        for (JsonNode input : type.get("inputs")) {
            String port = input.get("port").asText();
            Map<String, String> usual = usualInputs(type, port);
            String name = usual.keySet().stream()
                    .filter(key -> key.startsWith(port + "."))
                    .findFirst()
                    .orElse(port);
            Map<String, String> changed = new LinkedHashMap<>(usual);
            changed.put(name, otherValue(type, input, usual));
            if (!differ(graph(type, usual), graph(type, changed), evidence(type), evaluation)) {
                ignored.add(name + "=" + changed.get(name));
            }
        }
        assertThat(ignored).as("changes with no effect").isEmpty();
    }

    private enum Evidence {
        FACTS,
        PLY,
        GLB,
        FLAME,
        PNG
    }

    /** Where a node's result can show. Drawing is slow, so it comes last. */
    private static List<Evidence> evidence(JsonNode type) {
        return switch (type.get("type").asText()) {
            case "core/camera", "core/flat-camera", "core/glow", "core/sky", "core/sun", "core/wind" ->
                List.of(Evidence.PNG);
            case "core/material",
                    "core/tubes",
                    "core/merge",
                    "core/scene",
                    "core/lod",
                    "core/bake",
                    "core/bark",
                    "core/leaf-face" -> List.of(Evidence.GLB, Evidence.PNG);
            case "flames/flame", "flames/undrawn" -> List.of(Evidence.FLAME, Evidence.PNG);
            default ->
                type.get("type").asText().matches("flames/.*|core/map|chaos/(game|ifs)")
                        ? List.of(Evidence.FACTS, Evidence.PNG)
                        : List.of(Evidence.FACTS, Evidence.PLY, Evidence.PNG);
        };
    }

    private boolean differ(String usual, String changed, List<Evidence> kinds, Map<List<Object>, String> known)
            throws IOException {
        for (Evidence evidence : kinds) {
            List<Object> key = List.of(usual, evidence);
            if (!known.containsKey(key)) {
                known.put(key, result(usual, evidence));
            }
            if (!result(changed, evidence).equals(known.get(key))) {
                return true;
            }
        }
        return false;
    }

    private String result(String nodes, Evidence evidence) throws IOException {
        Scratch scratch = new Scratch(folder);
        Path graph =
                evidence == Evidence.FLAME ? scratch.graph(nodes, "{'camera': {'height': 4}}") : scratch.graph(nodes);
        if (evidence == Evidence.FACTS) {
            return Scratch.outputs(graph, "it").toString();
        }
        if (evidence == Evidence.PNG) {
            Built.needOffscreenGl();
        }
        return Arrays.toString(
                Files.readAllBytes(scratch.export(graph, "a." + evidence, "--size", "32x32", "--time", "1")));
    }

    private static Map<String, String> usualInputs(JsonNode type, String port) {
        String name = type.get("type").asText();
        Map<String, String> inputs = new LinkedHashMap<>();
        items(type.get("inputs"))
                .filter(input -> SAMPLES.containsKey(kind(input))
                        && !input.get("shape").asText().equals("optional"))
                .forEach(input -> inputs.put(input.get("port").asText(), "@" + kind(input)));
        Stream.of(SETTINGS.getOrDefault(name + " " + port, SETTINGS.getOrDefault(name, ""))
                        .split(" ", -1))
                .filter(setting -> !setting.isEmpty())
                .map(setting -> setting.split("=", 2))
                .forEach(sides -> inputs.put(sides[0], sides[1]));
        return inputs;
    }

    private static String otherValue(JsonNode type, JsonNode input, Map<String, String> usual) {
        String port = input.get("port").asText();
        String given = OTHER_VALUES.get(type.get("type").asText() + " " + port);
        String value = usual.getOrDefault(port, input.path("default").asText());
        return given != null
                ? given
                : switch (kind(input)) {
                    case "number" ->
                        String.valueOf(Double.parseDouble(value) == 0 ? 0.5 : Double.parseDouble(value) / 2);
                    case "integer", "seed" -> String.valueOf(Integer.parseInt(value) + 1);
                    case "boolean" -> String.valueOf(!Boolean.parseBoolean(value));
                    case "choice" ->
                        items(input.get("choices"))
                                .map(JsonNode::asText)
                                .filter(choice -> !choice.equals(value))
                                .findFirst()
                                .orElseThrow();
                    case "color" -> "#ff00ff";
                    case "gradient" -> "[\"#ff00ff\"]";
                    case "curve" -> "[[0,0.2],[1,0.3]]";
                    case "vector" -> "[1,2,3]";
                    case "text" -> "A";
                    default -> "@other-" + kind(input);
                };
    }

    /** The node, what feeds it, and a windy scene with all that it gives. */
    private static String graph(JsonNode type, Map<String, String> inputs) {
        List<String> nodes = new ArrayList<>();
        nodes.add("it:" + type.get("type").asText()
                + inputs.entrySet().stream().map(input -> " " + input).collect(Collectors.joining()));
        StringBuilder shown = new StringBuilder();
        for (JsonNode output : type.get("outputs")) {
            String wire = "@it." + output.get("port").asText();
            String whole = output.get("kind").asText();
            if (whole.equals("color field")) {
                continue;
            }
            if (USES.containsKey(whole)) {
                String id = "use" + nodes.size();
                nodes.add(id + ":" + USES.get(whole).replace("?", wire));
                shown.append('@').append(id);
            } else if (!List.of("word", "text", "curve", "vector", "image").contains(kind(output))
                    && !type.get("type").asText().matches("core/(keys|mix)")) {
                shown.append(wire);
            }
        }
        Map<String, String> samples = new LinkedHashMap<>();
        samples.put("tree", "growth/trunk height=1 radius=0.02 segments=3");
        samples.put(
                "weighted",
                "lsystem/derive generations=0 axiom=F+F!F\"F'F&FABBBBBBBB"
                        + " rules=[\"interpretation:\",\"B->+F:1\",\"B->-F:1\"]");
        samples.put("wide", "chaos/ifs maps=[\"0.5\\t0\\t0\\t0.5\\t0\\t0\",\"0.5\\t0\\t0\\t0.5\\t40\\t9\"]");
        samples.put("flame", "flames/random");
        samples.put("other-flame", "flames/random seed=2");
        samples.put("ball", "sphere sides=7 radius=1.2");
        samples.put("tone", "flames/tone");
        samples.put("sprig", "growth/grow depth=0 origin=[0.3,0.5,0]");
        samples.put("stump", "cut-limb skeleton=@skeleton places=[[0,0.6,0]] reach=9");
        samples.put("species", "growth/species height=9");
        samples.put("other-variation", "flames/curl");
        samples.put("halved", "transform geometry=@stream scale=3");
        samples.put("up", "field formula=y");
        samples.put("across", "field formula=x");
        samples.put("dust", "fill-volume count=40 center=[0,0,0] size=[2,2,2]");
        samples.put("aloft", "transform geometry=@mesh move=[30,40,0]");
        samples.put("overhead", "transform geometry=@mesh move=[0.5,4,0]");
        samples.putAll(SAMPLES);
        OTHER_SAMPLES.forEach((kind, node) -> samples.put("other-" + kind, node));
        if (type.get("type").asText().equals("core/cut-limb")) {
            nodes.add("wood:tubes endDetail=3 skeleton=@it");
            shown.append("@wood");
        }
        nodes.add("shown:scene objects=" + shown + (type.get("type").asText().equals("core/wind") ? "" : "@wind")
                + "@tree");
        samples.put("wind", "wind");
        samples.forEach((id, node) -> {
            if (Pattern.compile("@" + id + "\\b")
                    .matcher(String.join(";", nodes))
                    .find()) {
                nodes.add(0, id + ":" + node);
            }
        });
        return String.join(";", nodes);
    }

    /** The first, where a port takes several. */
    private static String kind(JsonNode port) {
        return port.get("kind").asText().split("[, ]", 2)[0];
    }

    private static Stream<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }
}
