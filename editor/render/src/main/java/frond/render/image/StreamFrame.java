package frond.render.image;

import static java.util.Objects.requireNonNull;

import frond.api.image.Pixels;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.value.Vec3;
import frond.render.glow.Accumulation;
import frond.render.glow.StreamPicture;
import frond.render.glow.Tone;
import frond.render.pass.FrameUniforms;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Composes a frame that has only streams over a plain backdrop, with no GL. It does what the sky, tone and glow passes would. */
final class StreamFrame {
    private StreamFrame() {}

    static boolean canDraw(Shot shot) {
        Scene scene = shot.scene();
        Sky sky = new FrameUniforms(shot).sky();
        boolean plain = sky.zenith().equals(sky.horizon()) && sky.ground().isEmpty() && sky.clouds() == 0;
        return scene.parts().isEmpty()
                && Accumulation.streams(scene).size() == scene.glows().size()
                && (plain || shot.projection().isFlat() || shot.finish() == Shot.Finish.CUT_OUT);
    }

    static Pixels draw(Shot shot, Map<Glow, StreamPicture> pictures) {
        Projection size = shot.projection();
        FrameUniforms uniforms = new FrameUniforms(shot);
        boolean linear = shot.finish() == Shot.Finish.LINEAR;
        return new Pixels(size.width(), size.height(), (row, rgba) -> {
            int fromBottom = size.height() - 1 - row;
            float[] backdrop = backdrop(
                    uniforms.sky(),
                    (size.tile().y() + fromBottom + 0.5) / size.tile().wholeHeight(),
                    size.exposure(),
                    shot.finish());
            for (int index = 0; index < rgba.length; index++) {
                rgba[index] = backdrop[index & 3];
            }
            for (Glow glow : shot.scene().glows()) {
                float[] layer = requireNonNull(pictures.get(glow)).pixels();
                lay(layer, fromBottom * rgba.length, rgba, linear, glow.isInkOn(uniforms.backdrop()) ? 0 : 1);
            }
        });
    }

    /** Takes the height in the whole image, from 0 to 1. */
    private static float[] backdrop(Sky sky, double height, double exposure, Shot.Finish finish) {
        Vec3 light = sky.horizon().linear().mix(sky.zenith().linear(), height).times(exposure);
        DoubleUnaryOperator encoded =
                finish == Shot.Finish.LINEAR ? value -> value : value -> Tone.srgb(Math.min(1, value));
        return finish == Shot.Finish.CUT_OUT
                ? new float[4]
                : new float[] {
                    (float) encoded.applyAsDouble(light.x()),
                    (float) encoded.applyAsDouble(light.y()),
                    (float) encoded.applyAsDouble(light.z()),
                    1
                };
    }

    /** Linear light adds up. Otherwise a layer is premultiplied colour, which goes over what is there. */
    private static void lay(float[] layer, int start, float[] rgba, boolean linear, float ink) {
        for (int pixel = 0; pixel < rgba.length; pixel += 4) {
            float alpha = Math.min(1, layer[start + pixel + 3]);
            for (int index = pixel; alpha > 0 && index < pixel + (linear ? 3 : 4); index++) {
                float value = layer[start + index];
                rgba[index] = linear
                        ? rgba[index] + value
                        : asInThePreview(
                                Math.max(0, index == pixel + 3 ? alpha : ink * value) + (1 - alpha) * rgba[index]);
            }
        }
    }

    /** The preview's picture has 16 bits a channel. */
    private static float asInThePreview(float value) {
        return ((int) (Math.min(1, value) * 65535.0 + 0.5)) * (1 / 65535f);
    }
}
