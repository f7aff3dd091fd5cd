package frond.headless.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.PlainContext;
import frond.api.Value;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementEdit;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.image.Image;
import frond.api.scene.Camera;
import frond.api.scene.FlameTone;
import frond.api.scene.Glow;
import frond.api.scene.GlowFinish;
import frond.api.scene.Lens;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.engine.literal.Literals;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/**
 * A checksum for each named part of a value, such as a mesh's normals. Equal results have equal checksums on any machine.
 * Each part has its own checksum, so adding a part to a kind of value later leaves the other checksums unchanged.
 */
public final class Fingerprint implements ElementEdit {
    private final Map<String, CRC32C> sums = new HashMap<>();
    private final ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES);
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Fingerprint() {}

    /** The checksums by part name. For a plugin's own kind of value, they cover its facts and any elements. */
    public static SortedMap<String, Long> of(Object value) {
        Fingerprint print = new Fingerprint();
        print.add(value);
        SortedMap<String, Long> parts = new TreeMap<>();
        print.sums.forEach((name, sum) -> parts.put(name, sum.getValue()));
        return parts;
    }

    private void add(Object value) {
        if (value instanceof List<?> list) {
            list.forEach(this::add);
        } else if (!(value instanceof Value rich)) {
            part("value", value);
        } else if (rich instanceof Material material) {
            part("material.name", material.name());
            part("material.look", material.color(), material.roughness(), material.noise(), material.twoSided());
            part("material.wind", material.bend(), material.flutter());
            part(
                    "material.surface",
                    material.surface().replacesColors(),
                    material.surface().underside(),
                    material.surface().translucency(),
                    material.surface().isStreaked());
            material.surface().images().forEach((layer, image) -> part("material." + layer, image.hashCode()));
        } else if (rich instanceof FlameTone tone) {
            part(
                    "tone",
                    tone.brightness(),
                    tone.threshold(),
                    tone.vibrancy(),
                    tone.leastSmoothing(),
                    tone.smoothingFalloff(),
                    tone.kernel(),
                    tone.reach());
            part("tone.ignoresScale", tone.ignoresScale());
        } else if (rich instanceof AffineMap map) {
            part("map", map.transform(), map.weight(), map.color());
        } else if (rich instanceof Image image) {
            part("image", image.width(), image.hashCode());
        } else if (seen.add(rich)) {
            addContents(rich);
        }
    }

    private void addContents(Value value) {
        if (value instanceof ElementSet set) {
            set.edited(this, new PlainContext());
            stored(set.attributes());
        } else if (value instanceof Scene scene) {
            addScene(scene);
        } else if (value instanceof PointStream stream) {
            PointStream.Batch batch = new PointStream.Batch();
            part(
                    "stream.share",
                    stream.sampler(PointStream.View.everything(Vec3.ZERO)).fill(0, batch));
            column("stream.positions", PointStream.Batch.SIZE, at -> new Vec3(batch.x(at), batch.y(at), batch.z(at)));
            column("stream.colors", PointStream.Batch.SIZE, batch::color);
        } else {
            value.facts().entries().forEach((name, fact) -> part("facts." + name, fact));
            if (value instanceof EditableGeometry geometry) {
                geometry.edited(this, new PlainContext());
            }
        }
    }

    @Override
    public Skeleton edit(Skeleton skeleton) {
        int vertices = skeleton.vertexCount();
        column(
                "skeleton.branches",
                skeleton.branchCount(),
                at -> List.of(skeleton.start(at), skeleton.level(at), skeleton.joint(at)));
        column("skeleton.positions", vertices, skeleton::position);
        column("skeleton.radii", vertices, skeleton::radius);
        column("skeleton.colors", vertices, skeleton::color);
        column("skeleton.ages", vertices, skeleton::age);
        column("skeleton.rotations", vertices, skeleton::rotation);
        return skeleton;
    }

    @Override
    public Points edit(Points points) {
        column("points.positions", points.count(), points::position);
        column("points.rotations", points.count(), points::rotation);
        column("points.scales", points.count(), points::scale);
        column("points.colors", points.count(), points::color);
        column("points.ages", points.count(), points::age);
        column("points.variants", points.count(), points::variant);
        return points;
    }

    @Override
    public Mesh edit(Mesh mesh) {
        add(mesh.material());
        column("mesh.indices", mesh.indexCount(), mesh::index);
        column("mesh.positions", mesh.vertexCount(), mesh::position);
        column("mesh.normals", mesh.vertexCount(), mesh::normal);
        column("mesh.uvs", mesh.vertexCount(), at -> List.of(mesh.u(at), mesh.v(at)));
        column("mesh.colors", mesh.vertexCount(), mesh::color);
        column("mesh.ages", mesh.vertexCount(), mesh::age);
        return mesh;
    }

    @Override
    public Instances edit(Instances instances) {
        column("instances.transforms", instances.count(), instances::transform);
        column("instances.tints", instances.count(), instances::tint);
        stored(instances.attributes());
        return instances;
    }

    private void addScene(Scene scene) {
        for (Part part : scene.parts()) {
            add(part.mesh());
            edit(part.instances());
        }
        addObjects(scene);
        for (Glow glow : scene.glows()) {
            add(glow.points());
            part("glow", glow.palette(), glow.background(), glow.samples(), glow.exposure(), glow.gamma(), glow.size());
            GlowFinish finish = glow.finish();
            part("glow.finish", finish.antialias(), finish.filter(), finish.smoothing(), finish.burn());
            finish.tone().ifPresent(this::add);
        }
        scene.sky().ifPresent(sky -> part("sky", sky.zenith(), sky.horizon(), sky.ground(), sky.clouds(), sky.haze()));
        scene.light().ifPresent(sun -> part("sun", sun.azimuth(), sun.elevation(), sun.color(), sun.strength()));
        scene.wind().ifPresent(wind -> part("wind", wind));
        scene.camera()
                .ifPresent(camera -> part(
                        "camera",
                        camera instanceof Camera.Orbit orbit
                                ? List.of(orbit.target(), orbit.distance(), orbit.yaw(), orbit.pitch(), orbit.fov())
                                : List.of(camera.center(), camera.halfHeight())));
        scene.camera()
                .map(Camera::lens)
                .filter(lens -> !lens.equals(Lens.PINHOLE))
                .ifPresent(lens -> part("lens", lens));
    }

    private void addObjects(Scene scene) {
        scene.objects().filter(seen::add).forEach(object -> {
            part("object", object.name());
            addObjects(object.levels().get(0));
            object.levels().stream().skip(1).forEach(this::add);
        });
    }

    private void stored(Attributes table) {
        table.stored().asNumbers().forEach((name, numbers) -> column("stored." + name, table.count(), numbers::at));
    }

    private void part(String name, Object... values) {
        column(name, values.length, at -> values[at]);
    }

    private void column(String name, int count, IntFunction<Object> cell) {
        CRC32C sum = sums.computeIfAbsent(name, absent -> new CRC32C());
        IntStream.range(0, count).forEach(at -> update(sum, cell.apply(at)));
    }

    private void update(CRC32C sum, Object cell) {
        if (cell instanceof Number number) {
            sum.update(bytes.clear().putDouble(number.doubleValue() + 0.0).flip());
        } else if (cell instanceof Vec3 vector) {
            update(sum, List.of(vector.x(), vector.y(), vector.z()));
        } else if (cell instanceof Rotation turn) {
            update(sum, List.of(turn.x(), turn.y(), turn.z(), turn.w()));
        } else if (cell instanceof Transform map) {
            update(sum, List.of(map.x(), map.y(), map.z(), map.origin()));
        } else if (cell instanceof Bounds box) {
            update(sum, List.of(box.min(), box.max()));
        } else if (cell instanceof Color color) {
            update(sum, color.rgb());
        } else if (cell instanceof Optional<?> optional) {
            optional.ifPresent(present -> update(sum, present));
        } else if (cell instanceof List<?> list) {
            list.forEach(item -> update(sum, item));
        } else {
            Object written = Literals.of(cell.getClass())
                    .<Object>map(literal -> literal.write(cell))
                    .orElse(cell);
            sum.update(written.toString().getBytes(UTF_8));
        }
    }
}
