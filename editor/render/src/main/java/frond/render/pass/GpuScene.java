package frond.render.pass;

import static com.jogamp.opengl.GL.GL_ELEMENT_ARRAY_BUFFER;
import static com.jogamp.opengl.GL.GL_LINE_STRIP;
import static com.jogamp.opengl.GL.GL_POINTS;
import static com.jogamp.opengl.GL.GL_TRIANGLES;
import static com.jogamp.opengl.GL.GL_TRIANGLE_FAN;
import static com.jogamp.opengl.GL.GL_UNSIGNED_INT;
import static com.jogamp.opengl.GL2GL3.GL_PRIMITIVE_RESTART;

import com.jogamp.opengl.GL3;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.scene.Glow;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.render.gl.GlPool;
import frond.render.gl.GpuBuffer;
import frond.render.gl.Layout;
import frond.render.gl.Program;
import frond.render.view.DrawnParts;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The meshes, instances and points that the driver holds: those of the last frame, each once. */
public final class GpuScene {
    /** A line becomes a rectangle in a geometry shader, which takes about this many triangles' time. */
    private static final int COST_PER_LINE = 3;
    /** A draft that cannot afford everything draws an even choice among this many pieces of a part's lines. */
    private static final int DRAFT_PIECES = 256;

    /** A draft leaves each mesh this many triangles, and leaves out instances instead. */
    private static final int FEWEST_DRAFT_TRIANGLES = 300;

    /** A draft makes its fewer leaves larger, up to this factor, so that the crown stays full. */
    private static final double MOST_SWELL = 3.5;

    /** In a scene with more parts, a draft leaves some small ones out. */
    private static final int MOST_DRAFT_PARTS = 256;

    /** The largest stride of a vertex attribute that every driver takes is 2,048 bytes. */
    private static final int LONGEST_STEP = 24;

    private record Key<S>(Layout<S> layout, S source) {}

    /** A mesh with its number of triangles halved some times. */
    private record Coarser(Mesh mesh, int halvings) {}

    /** A stretch of a mesh's indices, for a stretch of its instances. */
    private record Piece(int firstIndex, int indices, int firstInstance, int instances) {}

    private final GL3 gl;
    private final GlPool<Record, GpuBuffer> buffers = new GlPool<>(GpuBuffer::dispose);

    private final GpuMaterials materials;
    private final Set<Coarser> coarser = new HashSet<>();
    private boolean windy;
    private boolean crowded;

    public GpuScene(GL3 gl) {
        this.gl = gl;
        materials = new GpuMaterials(gl);
    }

    /** What drawing all of a scene's geometry once costs. */
    public static double cost(Shot shot) {
        Scene scene = shot.scene();
        return DrawnParts.of(shot).seen().stream()
                        .mapToDouble(part ->
                                cost(part.mesh()) * part.instances().count() * (SurfacePass.isCutOut(part) ? 2 : 1))
                        .sum()
                + scene.glows().stream()
                        .mapToDouble(glow -> glow.points() instanceof Points points
                                ? points.count() * PointPass.costPerPoint(glow, shot.projection())
                                : 0)
                        .sum();
    }

    private static double cost(Mesh mesh) {
        return mesh.topology() == Mesh.Topology.LINES
                ? (double) COST_PER_LINE * mesh.indexCount()
                : Math.max(1, mesh.triangleCount());
    }

    /** Adds the sending of all that the driver does not hold yet, and lets go of what the scene no longer has. */
    public void upload(Scene scene, List<Part> drawn, FrameJob job) {
        // A level of detail that was drawn once stays, since it may be again at any move of the camera.
        Set<Part> kept = scene.everyPart();
        windy = Shot.isWindy(scene);
        crowded = drawn.size() > MOST_DRAFT_PARTS;
        kept.stream()
                .map(Part::mesh)
                .distinct()
                .forEach(mesh -> List.of(VertexLayouts.VERTEX, VertexLayouts.VERTEX_SWAY, VertexLayouts.INDEX)
                        .forEach(layout -> buffers.keep(new Key<>(layout, mesh))));
        coarser.removeIf(key -> kept.stream().noneMatch(part -> part.mesh().equals(key.mesh())));
        coarser.forEach(buffers::keep);
        materials.upload(drawn, kept, job);
        Stream<GpuBuffer> meshes = drawn.stream()
                .flatMap(part ->
                        Stream.of(vertices(part.mesh()), List.of(indices(part.mesh())), instances(part.instances())))
                .flatMap(List::stream);
        Stream<GpuBuffer> clouds = scene.glows().stream()
                .filter(glow -> glow.points() instanceof Points)
                .map(this::points);
        Stream.concat(meshes, clouds).distinct().forEach(job::addUpload);
        buffers.sweep();
    }

    /**
     * Adds the drawing of a part: one instanced draw call, unless that would be more than a slice.
     *
     * @param share how much of it to draw, from 0 to 1
     * @param setUp binds the target and sets all state, and gives the program in use
     */
    void draw(Part part, double share, FrameJob job, Supplier<Program> setUp) {
        Mesh mesh = part.mesh();
        if (share < 1 && !crowded && mesh.topology() != Mesh.Topology.LINES) {
            drawDraft(part, share, job, setUp);
            return;
        }
        double whole = cost(mesh) * part.instances().count();
        double pieceCost = share < 1
                ? Math.min((double) job.sliceCost(), Math.max(64, whole * Math.min(1.0 / DRAFT_PIECES, share / 16)))
                : job.sliceCost();
        int instancesAtOnce = (int) Math.max(1, Math.min(part.instances().count(), pieceCost / cost(mesh)));
        List<Piece> stretches = stretches(mesh, (int)
                Math.max(3, Math.min(mesh.indexCount(), mesh.indexCount() * pieceCost / cost(mesh))));
        List<GpuBuffer> vertices = vertices(mesh);
        GpuBuffer indices = indices(mesh);
        List<GpuBuffer> instances = instances(part.instances());
        double pieces = Math.ceil(part.instances().count() / (double) instancesAtOnce) * stretches.size();
        // A part too small to be owed one whole piece is drawn or not by chance, so that a draft thins those out too.
        double first = pieces * share < 1 ? new Seed(mesh.hashCode()).dice().nextDouble() / share : 0;
        job.addAll(
                whole * share,
                DoubleStream.iterate(first, index -> index < pieces, index -> index + 1 / share)
                        .mapToObj(index -> {
                            Piece stretch = stretches.get((int) ((long) index % stretches.size()));
                            int firstInstance = (int) ((long) index / stretches.size()) * instancesAtOnce;
                            Piece piece = new Piece(
                                    stretch.firstIndex(),
                                    stretch.indices(),
                                    firstInstance,
                                    Math.min(instancesAtOnce, part.instances().count() - firstInstance));
                            return new FrameJob.Slice(
                                    cost(mesh) * piece.indices() / mesh.indexCount() * piece.instances() + 20, () -> {
                                        Program program =
                                                setUp.get().withInputs().set("swell", 1);
                                        materials.set(program, mesh.material());
                                        vertices.forEach(buffer -> buffer.source(program, 0, 0));
                                        instances.forEach(buffer -> buffer.source(program, piece.firstInstance(), 1));
                                        indices.bind(GL_ELEMENT_ARRAY_BUFFER);
                                        draw(mesh.topology(), piece);
                                    });
                        })
                        .iterator());
    }

    /** Draws a coarser mesh at every so many instances, so that wood and stones stay whole and a crown thins out evenly. */
    private void drawDraft(Part part, double share, FrameJob job, Supplier<Program> setUp) {
        Mesh mesh = part.mesh();
        int halvings = Math.max(0, (int)
                Math.round(-Math.log(Math.max(share, FEWEST_DRAFT_TRIANGLES / cost(mesh))) / Math.log(2)));
        GpuBuffer indices = halvings == 0
                ? indices(mesh)
                : buffers.get(new Coarser(mesh, halvings), () -> {
                    coarser.add(new Coarser(mesh, halvings));
                    int[] corners = DraftTriangles.of(mesh, Math.scalb(1.0, -halvings));
                    return new GpuBuffer(gl, VertexLayouts.DRAFT_INDEX, corners, corners.length);
                });
        job.addUpload(indices);
        double wanted = Math.max(1, part.instances().count() * Math.min(1, Math.scalb(share, halvings)));
        int step = (int)
                Math.max(1, Math.min(LONGEST_STEP, Math.round(part.instances().count() / wanted)));
        int rows = (part.instances().count() + step - 1) / step;
        // Where the longest step leaves too many, only the start of each of many stretches is drawn.
        int stretches = rows > 1.5 * wanted ? (int) Math.min(DRAFT_PIECES, wanted) : Math.min(1, rows);
        int each = rows > 1.5 * wanted ? (int) (wanted / stretches) : rows;
        List<GpuBuffer> vertices = vertices(mesh);
        List<GpuBuffer> instances = instances(part.instances());
        double swell = part.isOnPlant() && mesh.material().twoSided()
                ? Math.min(MOST_SWELL, Math.sqrt(part.instances().count() / Math.max(1.0, each * stretches)))
                : 1;
        double cost = Math.scalb(cost(mesh), -halvings) * each * stretches;
        job.addAll(
                cost,
                List.of(new FrameJob.Slice(cost + 20, () -> {
                            Program program = setUp.get().withInputs().set("swell", swell);
                            materials.set(program, mesh.material());
                            vertices.forEach(buffer -> buffer.source(program, 0, 0));
                            indices.bind(GL_ELEMENT_ARRAY_BUFFER);
                            for (int stretch = 0; stretch < stretches; stretch++) {
                                int first = (int) ((long) stretch * rows / stretches) * step;
                                instances.forEach(buffer -> buffer.source(program, first, step, 1));
                                draw(
                                        halvings == 0 ? mesh.topology() : Mesh.Topology.TRIANGLES,
                                        new Piece(0, indices.count(), 0, each));
                            }
                        }))
                        .iterator());
    }

    /** Adds the drawing of the first {@code count} of a glow's finite points. */
    void draw(Glow glow, int count, double costPerPoint, FrameJob job, Supplier<Program> setUp) {
        GpuBuffer points = points(glow);
        job.addRows(count, costPerPoint, (first, some) -> {
            points.source(setUp.get().withInputs(), 0, 0);
            gl.glDrawArrays(GL_POINTS, first, some);
        });
    }

    public void dispose() {
        buffers.dispose();
        materials.dispose();
    }

    private void draw(Mesh.Topology topology, Piece piece) {
        int mode = switch (topology) {
            case TRIANGLES -> GL_TRIANGLES;
            case FANS -> GL_TRIANGLE_FAN;
            case LINES -> GL_LINE_STRIP;
        };
        if (topology != Mesh.Topology.TRIANGLES) {
            gl.glEnable(GL_PRIMITIVE_RESTART);
            gl.glPrimitiveRestartIndex(Mesh.RESTART);
        }
        gl.glDrawElementsInstanced(
                mode, piece.indices(), GL_UNSIGNED_INT, (long) Integer.BYTES * piece.firstIndex(), piece.instances());
    }

    /** The indices in stretches of about this length, cut between triangles or fans. A line's two parts share a vertex. */
    private static List<Piece> stretches(Mesh mesh, int length) {
        List<Piece> stretches = new ArrayList<>();
        int count = mesh.indexCount();
        for (int first = 0; first < count; ) {
            int end = first
                    + Math.min(
                            count - first, mesh.topology() == Mesh.Topology.TRIANGLES ? length - length % 3 : length);
            while (mesh.topology() == Mesh.Topology.FANS && mesh.index(end - 1) != Mesh.RESTART) {
                end++;
            }
            int overlap = mesh.topology() == Mesh.Topology.LINES && end < count ? 1 : 0;
            stretches.add(new Piece(first, end - first + overlap, 0, 0));
            first = end;
        }
        return stretches;
    }

    private List<GpuBuffer> vertices(Mesh mesh) {
        return Stream.of(VertexLayouts.VERTEX, VertexLayouts.VERTEX_SWAY)
                .limit(windy ? 2 : 1)
                .map(layout -> rows(layout, mesh, mesh.vertexCount()))
                .toList();
    }

    private GpuBuffer indices(Mesh mesh) {
        return rows(VertexLayouts.INDEX, mesh, mesh.indexCount());
    }

    private List<GpuBuffer> instances(Instances instances) {
        return Stream.of(VertexLayouts.INSTANCE, VertexLayouts.SITE_SWAY)
                .limit(windy ? 2 : 1)
                .map(layout -> rows(layout, instances, instances.count()))
                .toList();
    }

    /** Only its points and its palette count, so that a change of exposure sends nothing. */
    private GpuBuffer points(Glow glow) {
        return rows(
                VertexLayouts.POINT,
                new Glow(glow.points(), glow.palette(), Color.BLACK, 1, 0, 1),
                ((Points) glow.points()).count());
    }

    private <S> GpuBuffer rows(Layout<S> layout, S source, int count) {
        return buffers.get(new Key<>(layout, source), () -> new GpuBuffer(gl, layout, source, count));
    }
}
