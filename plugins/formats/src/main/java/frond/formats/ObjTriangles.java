package frond.formats;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.PolygonFill;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The faces of an OBJ file, cut into triangles. Corners are numbered in a row, three for each triangle. */
final class ObjTriangles {
    private final ObjFile obj;

    /** For each corner, its number in the file. */
    private final IntList corners;

    private final IntList lookNumbers;
    private final List<MtlFiles.Look> looks = new ArrayList<>();

    ObjTriangles(ObjFile obj, Function<String, MtlFiles.Look> lookOfMaterial, Context context) {
        this.obj = obj;
        corners = new IntList(context);
        lookNumbers = new IntList(context);
        Map<String, Integer> numbers = new HashMap<>();
        for (int index = 0; index < obj.faceCount(); index++) {
            context.checkpoint();
            ObjFile.Face face = obj.face(index);
            int look = numbers.computeIfAbsent(face.material(), name -> {
                looks.add(lookOfMaterial.apply(name));
                return looks.size() - 1;
            });
            PolygonFill.cut(
                    IntStream.range(face.first(), face.end())
                            .mapToObj(corner -> obj.position(obj.corner(corner)))
                            .toList(),
                    fan -> {
                        for (int rim = 2; rim < fan.length; rim++) {
                            corners.add(face.first() + fan[0]);
                            corners.add(face.first() + fan[rim - 1]);
                            corners.add(face.first() + fan[rim]);
                            lookNumbers.add(look);
                        }
                    },
                    context);
        }
    }

    int count() {
        return lookNumbers.size();
    }

    /** Those that its faces use. */
    List<MtlFiles.Look> looks() {
        return looks;
    }

    MtlFiles.Look look(int triangle) {
        return looks.get(lookNumbers.get(triangle));
    }

    ObjFile.Corner corner(int corner) {
        return obj.corner(corners.get(corner));
    }

    /** A corner's texture coordinates, under its material's scale and offset. */
    Vec3 uv(int corner) {
        return look(corner / 3).mapped(obj.uv(corner(corner)));
    }

    /** A texture repeats, so a triangle may be moved by whole tiles. That keeps small what a {@link TextureSheet} must hold. */
    Vec3 uvInFirstTile(int corner) {
        Vec3 middle = Bounds.around(3, each -> uv(corner - corner % 3 + each)).center();
        return uv(corner).minus(new Vec3(Math.floor(middle.x()), Math.floor(middle.y()), 0));
    }

    /** Points out of a triangle's front, and is twice as long as its area. */
    Vec3 area(int triangle) {
        Vec3 first = obj.position(corner(3 * triangle));
        return obj.position(corner(3 * triangle + 1))
                .minus(first)
                .cross(obj.position(corner(3 * triangle + 2)).minus(first));
    }

    /** For corners that have no normal: the sum of the {@link #area} of the triangles around each position. */
    IntFunction<Vec3> smoothNormals(Context context) {
        context.reserve(3L * Double.BYTES * obj.positionCount());
        double[] sums = new double[3 * obj.positionCount()];
        for (int triangle = 0; triangle < count(); triangle++) {
            Vec3 area = area(triangle);
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                int first = 3 * corner(corner).position();
                sums[first] += area.x();
                sums[first + 1] += area.y();
                sums[first + 2] += area.z();
            }
        }
        return position -> new Vec3(sums[3 * position], sums[3 * position + 1], sums[3 * position + 2]);
    }
}
