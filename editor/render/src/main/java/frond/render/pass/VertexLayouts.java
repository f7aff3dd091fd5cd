package frond.render.pass;

import static com.jogamp.opengl.GL.GL_UNSIGNED_INT;

import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Transform;
import frond.api.geometry.WindFrame;
import frond.api.scene.Glow;
import frond.api.scene.Sway;
import frond.api.value.Vec3;
import frond.render.gl.Layout;
import java.util.List;
import java.util.Optional;

/** What a vertex, an index, an instance and a point hold on the graphics card, under the names that the shaders take. */
final class VertexLayouts {
    static final Layout<Mesh> VERTEX = new Layout<>(List.of(
            Layout.vector("position", Mesh::position),
            Layout.vector("normal", Mesh::normal),
            Layout.floats(
                    "uv",
                    1,
                    2,
                    (mesh, vertex, bytes) ->
                            bytes.putFloat((float) mesh.u(vertex)).putFloat((float) mesh.v(vertex))),
            Layout.color("color", Mesh::color)));
    /** These two are sent only for a scene with wind. Each holds a height times a bend weight, a limb's phase and a leaf's phase. */
    static final Layout<Mesh> VERTEX_SWAY = new Layout<>(List.of(
            Layout.vector("anchor", Mesh::anchor),
            Layout.vector(
                    "vertexSway",
                    (mesh, vertex) ->
                            sway(Optional.of(mesh.windFrame(vertex)), mesh.position(vertex), mesh.anchor(vertex)))));

    static final Layout<Instances> SITE_SWAY = new Layout<>(List.of(Layout.vector("siteSway", (instances, row) -> {
        Vec3 site = instances.transform(row).origin();
        return sway(instances.siteFrame(row), site, site);
    })));

    static final Layout<Mesh> INDEX = new Layout<>(List.of(new Layout.Attribute<>(
            "index", 1, 1, GL_UNSIGNED_INT, (mesh, place, bytes) -> bytes.putInt(mesh.index(place)))));
    static final Layout<int[]> DRAFT_INDEX = new Layout<>(List.of(new Layout.Attribute<>(
            "index", 1, 1, GL_UNSIGNED_INT, (indices, place, bytes) -> bytes.putInt(indices[place]))));
    static final Layout<Instances> INSTANCE = new Layout<>(List.of(
            Layout.floats("instance", 4, 3, (instances, row, bytes) -> {
                Transform map = instances.transform(row);
                List.of(map.x(), map.y(), map.z(), map.origin()).forEach(column -> Layout.put(bytes, column));
            }),
            Layout.color("tint", Instances::tint)));

    /** Measured from the middle of their box, where a float has the most digits to spare. */
    static final Layout<Glow> POINT = new Layout<>(List.of(
            Layout.vector(
                    "position",
                    (glow, row) -> ((Points) glow.points())
                            .position(PointPass.shuffled(glow, row))
                            .minus(glow.points().bounds().center())),
            Layout.color("color", (glow, row) -> glow.color(PointPass.shuffled(glow, row)))));

    private VertexLayouts() {}

    private static Vec3 sway(Optional<WindFrame> frame, Vec3 position, Vec3 anchor) {
        return new Vec3(
                frame.map(plant -> plant.height() * plant.bend(position)).orElse(0.0),
                frame.map(plant -> plant.phase(position)).orElse(0.0),
                Sway.randomPhase(anchor));
    }
}
