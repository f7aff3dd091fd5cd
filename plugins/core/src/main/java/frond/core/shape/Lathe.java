package frond.core.shape;

import frond.api.Context;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.List;

/** Turns a profile about the Y axis. */
final class Lathe {
    /** A place on the profile, with the outward direction there. Two at one place make a sharp edge. */
    record Ring(double radius, double height, double outward, double upward) {}

    private Lathe() {}

    /** Takes the profile from the bottom up. A ring of radius 0 closes the surface. */
    static Mesh turn(List<Ring> profile, int sides, Color color, Material material, Context context) {
        Circle circle = new Circle(sides);
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material, context);
        for (int index = 0; index < profile.size(); index++) {
            Ring ring = profile.get(index);
            Ring below = profile.get(Math.max(0, index - 1));
            boolean joined = ring.radius() != below.radius() || ring.height() != below.height();
            for (int corner = 0; corner <= sides; corner++) {
                Vec3 out = circle.corner(corner, Vec3.Z, Vec3.X);
                int vertex = mesh.vertex(
                        out.times(ring.radius()).along(Vec3.Y, ring.height()),
                        out.times(ring.outward()).along(Vec3.Y, ring.upward()).unitOr(Vec3.Y),
                        corner / (double) sides,
                        index / (profile.size() - 1.0),
                        color);
                int under = vertex - sides - 1;
                if (joined && corner > 0 && below.radius() > 0) {
                    mesh.triangle(under - 1, under, vertex);
                }
                if (joined && corner > 0 && ring.radius() > 0) {
                    mesh.triangle(under - 1, vertex, vertex - 1);
                }
            }
        }
        return mesh.build();
    }
}
