package frond.render.pass;

import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.scene.Light;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/** What all the passes of one frame share: the sky, the sun, the wind and the camera, as {@code uniforms.glsl} has them. */
public final class FrameUniforms {
    private static final Sky PAPER = Sky.plain(new Color(0xf7f4ec));
    private static final double SUN_POWER = 1.9;
    private static final int SHADOW_TEXELS = 2048;

    private final Shot shot;
    private final Sky sky;
    private final Light light;
    private final Bounds bounds;
    private final double size;
    private final Matrix4d viewProjection;
    private final Matrix4d toShadowMap = new Matrix4d();
    private final double shadowTexel;

    private final Passes passes;
    private final int pass;

    public FrameUniforms(Shot shot) {
        this(shot, Passes.ONE, 0);
    }

    /** For the shot of one of a picture's passes. */
    public FrameUniforms(Shot shot, Passes passes, int pass) {
        this.passes = passes;
        this.pass = pass;
        this.shot = shot;
        Scene scene = shot.scene();
        bounds = shot.room();
        size = Math.max(1e-9, bounds.size().length());
        sky = scene.sky()
                .or(() -> scene.glows().stream().findFirst().map(glow -> Sky.plain(glow.background())))
                // A film may start with nothing, in the room where a plant will stand.
                .orElse(
                        (hasSurfaces() || (scene.bounds().isEmpty() && !bounds.isEmpty()))
                                        && !shot.projection().isFlat()
                                ? Sky.DAY
                                : PAPER);
        light = scene.light().orElse(Light.DAY);
        viewProjection = shot.projection().toClip(Vec3.ZERO, bounds);
        shadowTexel = hasShadows() ? aimShadowMap() : 0;
    }

    /** The scene's own, or else one that suits what it shows. */
    public Sky sky() {
        return sky;
    }

    public Shot shot() {
        return shot;
    }

    public Passes passes() {
        return passes;
    }

    /** How many passes of the picture have come before. */
    int pass() {
        return pass;
    }

    public static boolean isSurface(Part part) {
        return part.mesh().topology() != Mesh.Topology.LINES;
    }

    public boolean hasSurfaces() {
        return shot.scene().parts().stream().anyMatch(FrameUniforms::isSurface);
    }

    /** Flat work that is seen flat is ink, and is not lit. */
    boolean isDrawing() {
        return shot.projection().isFlat() && shot.scene().bounds().isFlat();
    }

    boolean hasShadows() {
        return hasSurfaces()
                && !shot.projection().isFlat()
                && shot.finish() != Shot.Finish.DRAFT
                && light.strength() > 0;
    }

    int shadowTexels() {
        return hasShadows() ? SHADOW_TEXELS : 1;
    }

    /** Then the alpha of what is lit says how much of a pixel is covered, and otherwise how much the tone map applies. */
    boolean isCutOut() {
        return shot.finish() == Shot.Finish.CUT_OUT;
    }

    private boolean hasFloor() {
        return sky.ground().isPresent() && !isCutOut() && !shot.projection().isFlat();
    }

    /** The mean colour of what is behind the scene. */
    public Color backdrop() {
        return sky.horizon().mix(sky.zenith(), 0.5);
    }

    /** Links and uses a program whose vertex shader includes {@code placement.glsl}, which has the wind only if the scene does. */
    Program use(Programs programs, List<String> macros, String... shaders) {
        return use(programs.link(
                Stream.concat(macros.stream(), Stream.of("WIND").filter(any -> Shot.isWindy(shot.scene())))
                        .toList(),
                shaders));
    }

    Program use(Program program) {
        Vector4d eye = shot.projection().eye();
        double eyeDistance =
                bounds.center().minus(new Vec3(eye.x, eye.y, eye.z)).length();
        return program.use()
                .set("viewProjection", viewProjection)
                .set("eye", eye)
                .set("targetSize", shot.projection().width(), shot.projection().height())
                .set("zenith", sky.zenith().linear())
                .set("horizon", sky.horizon().linear())
                .set("ground", sky.ground().orElse(sky.horizon()).linear())
                .set("toSun", sunRotation().apply(Vec3.Z))
                .set("sunlight", light.color().linear().times(SUN_POWER * light.strength()))
                .set("toShadowMap", toShadowMap)
                .set("shadowTexel", shadowTexel)
                .set("groundLevel", groundLevel())
                .set("hasFloor", hasFloor())
                .set("sceneSize", size)
                .set(
                        "haze",
                        Math.max(0, eyeDistance - size / 2),
                        7 * Math.max(eyeDistance, size) / Math.max(1e-6, isCutOut() ? 0 : sky.haze()))
                .set("cutOut", isCutOut())
                .set("clouds", sky.clouds())
                .set("wind", shot.scene().wind().orElse(Vec3.ZERO))
                .set("clock", shot.moment().seconds(), shot.moment().duration())
                .set("keepLinear", shot.finish() == Shot.Finish.LINEAR);
    }

    /** A plant stands at 0 even if a twig droops below that. Anything else rests on its lowest point. */
    private double groundLevel() {
        double lowest = bounds.isEmpty() ? 0 : bounds.min().y();
        return Math.abs(lowest) < 0.15 * bounds.size().y() ? 0 : lowest;
    }

    private Rotation sunRotation() {
        return Rotation.about(Vec3.Y, light.azimuth()).times(Rotation.about(Vec3.X, -light.elevation()));
    }

    /** Fits the shadow map around the scene as the sun sees it, and gives the size of a texel. */
    private double aimShadowMap() {
        Rotation sun = sunRotation();
        Bounds seen = Transform.of(Vec3.ZERO, sun.inverse(), Vec3.ONE).apply(bounds);
        double half = 0.53 * Math.max(seen.size().x(), seen.size().y()) + 1e-9;
        Vec3 center = seen.center();
        toShadowMap
                .orthoSymmetric(2 * half, 2 * half, -0.6 * size, 0.6 * size)
                .translate(-center.x(), -center.y(), -center.z())
                .rotate(Projection.quaternion(sun).conjugate());
        return 2 * half / SHADOW_TEXELS;
    }
}
