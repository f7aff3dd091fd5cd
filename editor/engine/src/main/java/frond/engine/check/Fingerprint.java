package frond.engine.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Value;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.engine.catalog.Records;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** A checksum of all that can be read from a value, which is equal for equal results on any machine. */
public final class Fingerprint {
    private final CRC32C sum = new CRC32C();
    private final ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES);
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Fingerprint() {}

    /** Of a plugin's own kind of value, only the facts can be read. */
    public static long of(Object value) {
        Fingerprint print = new Fingerprint();
        print.add(value);
        return print.sum.getValue();
    }

    private void add(Object value) {
        if (value instanceof Number number) {
            sum.update(bytes.clear().putDouble(number.doubleValue() + 0.0).flip());
        } else if (value instanceof Vec3 vector) {
            addAll(vector.x(), vector.y(), vector.z());
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(this::add);
        } else if (value instanceof List<?> list) {
            list.forEach(this::add);
        } else if (value instanceof Value rich && !(value instanceof Material)) {
            addOnce(rich);
        } else if (value instanceof Record) {
            Records.components(value).forEach(this::add);
        } else {
            sum.update(value.toString().getBytes(UTF_8));
        }
    }

    private void addOnce(Value value) {
        if (!seen.add(value)) {
            return;
        }
        if (value instanceof Skeleton skeleton) {
            each(skeleton.branchCount(), at -> addAll(skeleton.start(at), skeleton.level(at), skeleton.joint(at)));
            each(skeleton.vertexCount(), at -> add(skeleton.vertex(at)));
        } else if (value instanceof Points points) {
            each(
                    points.count(),
                    at -> addAll(
                            points.position(at),
                            points.rotation(at),
                            points.scale(at),
                            points.color(at),
                            points.age(at),
                            points.variant(at)));
        } else if (value instanceof Mesh mesh) {
            add(mesh.material());
            each(mesh.indexCount(), at -> add(mesh.index(at)));
            each(
                    mesh.vertexCount(),
                    at -> addAll(
                            mesh.position(at), mesh.normal(at), mesh.u(at), mesh.v(at), mesh.color(at), mesh.age(at)));
        } else if (value instanceof Scene scene) {
            addAll(scene.glows(), scene.sky(), scene.light(), scene.wind(), scene.camera());
            for (Part part : scene.parts()) {
                add(part.mesh());
                each(
                        part.instances().count(),
                        at -> addAll(
                                part.instances().transform(at), part.instances().tint(at)));
            }
        } else if (value instanceof PointStream stream) {
            PointStream.Batch batch = new PointStream.Batch();
            add(stream.sampler(PointStream.View.everything(Vec3.ZERO)).fill(0, batch));
            each(PointStream.Batch.SIZE, at -> addAll(batch.x(at), batch.y(at), batch.z(at), batch.color(at)));
        } else {
            value.facts().entries().values().forEach(this::add);
        }
    }

    private void addAll(Object... parts) {
        add(Arrays.asList(parts));
    }

    private static void each(int count, IntConsumer step) {
        IntStream.range(0, count).forEach(step);
    }
}
