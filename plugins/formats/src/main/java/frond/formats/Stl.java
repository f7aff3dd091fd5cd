package frond.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.io.Exporter;
import frond.api.scene.Part;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;

@Info(
        id = "stl",
        title = "STL",
        category = "",
        usesPixels = false,
        doc = "Triangles for a 3D printer, in millimetres, standing on the bed. Wire the model through Solid first.")
public record Stl(
        @In(
                value = "100",
                min = 0,
                max = 1e6,
                softMax = 300,
                doc = "The length of its longest side, in millimetres. At 0 it has its true size.")
        double size)
        implements Exporter {
    private static final int HEADER_BYTES = 80;
    private static final int TRIANGLE_BYTES = 50;

    @Override
    public void export(Request request, Context context) throws IOException {
        List<Part> parts = Surfaces.required(request, context);
        Surfaces.nameTheLevels(request);
        long triangles = request.scene().triangleCount();
        Limit.TRIANGLES.check((double) triangles);
        List<Mesh> meshes = parts.stream().map(part -> part.baked(context)).toList();
        Transform toBed = toBed(meshes.stream().map(Mesh::bounds).reduce(Bounds.EMPTY, Bounds::union), request);
        OutputStream stream = request.open();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        // A header that starts with "solid" would mark the text format.
        stream.write(bytes.put("Frond, in millimetres".getBytes(US_ASCII))
                .putInt(HEADER_BYTES, (int) triangles)
                .array());
        // Each edge of a closed surface is run along once in each direction, so these cancel.
        long[] openEdges = {0};
        for (Mesh mesh : meshes) {
            Surfaces.forEachTriangle(mesh, context, (a, b, c) -> {
                Vec3[] corners = {
                    toBed.apply(mesh.position(a)), toBed.apply(mesh.position(b)), toBed.apply(mesh.position(c))
                };
                put(
                        bytes.clear(),
                        corners[1]
                                .minus(corners[0])
                                .cross(corners[2].minus(corners[0]))
                                .unitOr(Vec3.Z));
                for (int corner = 0; corner < 3; corner++) {
                    put(bytes, corners[corner]);
                    long from = hash(corners[corner]);
                    long to = hash(corners[(corner + 1) % 3]);
                    openEdges[0] += from * to * (from - to);
                }
                stream.write(bytes.putShort((short) 0).array(), 0, TRIANGLE_BYTES);
            });
        }
        if (openEdges[0] != 0) {
            context.warn("The surface has open edges, so a slicer may refuse it. Wire it through Solid.");
        }
    }

    /** A printer's Z is up. */
    private Transform toBed(Bounds bounds, Request request) {
        Vec3 sides = bounds.size();
        double longest = Math.max(sides.x(), Math.max(sides.y(), sides.z()));
        double scale = size == 0 || longest == 0 ? 1000 : size / longest;
        request.report(String.format(
                Locale.ROOT,
                "It is %.1f x %.1f mm, and %.1f mm high. A millimetre stands for %.3g m.",
                scale * sides.x(),
                scale * sides.z(),
                scale * sides.y(),
                1 / scale));
        Transform turn = new Transform(Vec3.X.times(scale), Vec3.Z.times(scale), Vec3.Y.times(-scale), Vec3.ZERO);
        return new Transform(
                turn.x(),
                turn.y(),
                turn.z(),
                turn.apply(new Vec3(
                                bounds.center().x(),
                                bounds.min().y(),
                                bounds.center().z()))
                        .times(-1));
    }

    private static long hash(Vec3 place) {
        return new Seed(Float.floatToIntBits((float) place.x() + 0f))
                .child(Float.floatToIntBits((float) place.y() + 0f))
                .child(Float.floatToIntBits((float) place.z() + 0f))
                .value();
    }

    private static void put(ByteBuffer bytes, Vec3 vector) {
        bytes.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
    }
}
