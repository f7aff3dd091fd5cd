package frond.api.scene;

import frond.api.Context;
import frond.api.Mixable;
import frond.api.NodeException;
import frond.api.value.Color;
import frond.api.value.Gradient;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Blends the glows and settings of two scenes. */
record SceneMix(double share, Context context) {
    /** What only one scene sets is taken as it is. */
    static <T> Optional<T> either(Optional<T> a, Optional<T> b, BinaryOperator<T> blend) {
        return a.isPresent() && b.isPresent() ? Optional.of(blend.apply(a.get(), b.get())) : a.or(() -> b);
    }

    /** What only one scene sets is blended with the value that stands for it in the other. */
    static <T> Optional<T> either(Optional<T> a, Optional<T> b, T unset, BinaryOperator<T> blend) {
        return a.or(() -> b).map(any -> blend.apply(a.orElse(unset), b.orElse(unset)));
    }

    <T> T any(T a, T b) {
        return Mixable.between(a, b, share, context);
    }

    Camera camera(Camera a, Camera b) {
        if (a.getClass() != b.getClass()) {
            throw new NodeException("A flat camera and a 3D camera cannot be mixed.");
        }
        return any(a, b);
    }

    Sky sky(Sky a, Sky b) {
        return new Sky(
                any(a.zenith(), b.zenith()),
                any(a.horizon(), b.horizon()),
                either(a.ground(), b.ground(), this::any),
                any(a.clouds(), b.clouds()),
                any(a.haze(), b.haze()));
    }

    Light light(Light a, Light b) {
        return new Light(
                a.azimuth() + share * Math.IEEEremainder(b.azimuth() - a.azimuth(), 360),
                any(a.elevation(), b.elevation()),
                any(a.color(), b.color()),
                any(a.strength(), b.strength()));
    }

    List<Glow> glows(List<Glow> a, List<Glow> b) {
        if (a.size() != b.size()) {
            throw new NodeException(
                    "Scenes are mixed glow by glow, but one has " + a.size() + " and the other " + b.size() + ".");
        }
        return IntStream.range(0, a.size())
                .mapToObj(index -> glow(a.get(index), b.get(index)))
                .toList();
    }

    private Glow glow(Glow a, Glow b) {
        GlowFinish from = a.finish();
        GlowFinish to = b.finish();
        if (from.tone().isPresent() != to.tone().isPresent()) {
            context.warn(
                    "Only one of the glows has a Flame Tone, so the brightness jumps at the other's end of the mix.");
        }
        return new Glow(
                any(a.points(), b.points()),
                either(a.palette(), b.palette(), Gradient.of(Color.WHITE), this::any),
                any(a.background(), b.background()),
                any(a.samples(), b.samples()),
                any(a.exposure(), b.exposure()),
                any(a.gamma(), b.gamma()),
                any(a.size(), b.size()),
                new GlowFinish(
                        Math.max(from.antialias(), to.antialias()),
                        any(from.filter(), to.filter()),
                        any(from.smoothing(), to.smoothing()),
                        any(from.burn(), to.burn()),
                        either(from.tone(), to.tone(), this::any)));
    }
}
