package frond.render.pass;

import static com.jogamp.opengl.GL.GL_DEPTH_TEST;
import static com.jogamp.opengl.GL.GL_FRONT_AND_BACK;
import static com.jogamp.opengl.GL.GL_LEQUAL;
import static com.jogamp.opengl.GL2GL3.GL_LINE;
import static com.jogamp.opengl.GL2GL3.GL_POLYGON_OFFSET_LINE;
import static com.jogamp.opengl.GL3.GL_CLIP_DISTANCE0;
import static com.jogamp.opengl.GL3.GL_EQUAL;

import com.jogamp.opengl.GL3;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.List;
import java.util.stream.Stream;

/**
 * Triangles and fans, lit by the sun and the sky. A surface with holes is drawn twice: first only its depth, and then its light where
 * that depth has stayed in front. Most of a crown's leaves are hidden, and so are never lit.
 */
public final class SurfacePass {
    /** A tile starts a little outside its image, and pixels must not count from below 0. */
    private static final int TILE_MARGIN = 8;

    private final GL3 gl;
    private final Programs programs;

    public SurfacePass(GL3 gl, Programs programs) {
        this.gl = gl;
        this.programs = programs;
    }

    public void add(
            FrameJob job,
            FrameUniforms uniforms,
            GpuScene scene,
            List<Part> parts,
            double share,
            Occlusion occlusion,
            RenderTarget lit) {
        Shot shot = uniforms.shot();

        Projection.Tile tile = shot.projection().tile();
        int scale = lit.spec().width() / shot.projection().width();
        List<Part> surfaces = parts.stream().filter(FrameUniforms::isSurface).toList();
        surfaces.stream()
                .filter(SurfacePass::isCutOut)
                .forEach(part -> scene.draw(part, share, job, () -> {
                    prepare(lit, GL_LEQUAL);
                    gl.glColorMask(false, false, false, false);
                    return uniforms.use(programs, List.of(), "surface.vert", "cut-out.frag")
                            .set(
                                    "pixelShift",
                                    scale * (tile.x() + TILE_MARGIN) + 61 * uniforms.pass(),
                                    scale * (tile.y() + TILE_MARGIN));
                }));
        surfaces.forEach(part -> scene.draw(part, share, job, () -> {
            prepare(lit, isCutOut(part) ? GL_EQUAL : GL_LEQUAL);
            List<String> macros = Stream.concat(
                            GpuMaterials.macros(part.mesh().material()),
                            Stream.of("SUPERSAMPLED").filter(any -> scale > 1))
                    .toList();
            return occlusion
                    .apply(uniforms.use(programs, macros, "surface.vert", "surface.frag"))
                    .set("drawing", uniforms.isDrawing());
        }));
        surfaces.stream()
                .filter(any -> shot.wireframe())
                .forEach(part -> scene.draw(part, share, job, () -> {
                    prepare(lit, GL_LEQUAL);
                    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
                    gl.glEnable(GL_POLYGON_OFFSET_LINE);
                    gl.glPolygonOffset(-1, -2);
                    return uniforms.use(programs, List.of(), "surface.vert", "wire.frag");
                }));
    }

    public static boolean hasCutOuts(Scene scene) {
        return scene.everyPart().stream().anyMatch(SurfacePass::isCutOut);
    }

    static boolean isCutOut(Part part) {
        return part.mesh().material().surface().isCutOut();
    }

    private void prepare(RenderTarget lit, int depthTest) {
        lit.bind();
        gl.glEnable(GL_DEPTH_TEST);
        gl.glDepthFunc(depthTest);
        gl.glEnable(GL_CLIP_DISTANCE0);
    }
}
