package frond.api.motion;

import frond.api.Mixable;
import frond.api.PlainContext;
import frond.api.value.Moment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The keyframes of one value. As the type of an input, {@code Keys<T>} takes {@code [[seconds, value], ...]}, and makes the node's type variable
 * the kind of those values. Numbers, vectors, colours, gradients, curves and views are blended. Any other value holds until the next key.
 *
 * @param keys at least one, all of one kind. They are sorted by time. Two keys at one moment make a cut, and the second counts from then on.
 * @param <T> the kind of the values
 */
public record Keys<T>(List<Key<T>> keys) {
    /** What to tell the user if the keys {@link #canLoop cannot loop}. */
    public static final String NO_LOOP =
            "The keys leave no time to lead back to the first. Move the last key earlier, or give it the first one's value.";

    /** How a value goes from one key to the next. */
    public enum Ease {
        /** It starts and stops gently, passes the keys between without a jolt, and never overshoots. */
        SMOOTH,
        /** At an even pace. */
        LINEAR,
        /** It stays, and jumps at the next key. */
        HOLD
    }

    /**
     * One keyframe.
     *
     * @param ease how the value goes on to the next key, if not as at the other keys
     */
    public record Key<T>(double seconds, T value, Optional<Ease> ease) {
        /** The same key at another time. */
        public Key<T> at(double other) {
            return new Key<>(other, value, ease);
        }
    }

    /** Sorts the keys. */
    public Keys {
        if (keys.isEmpty()) {
            throw new IllegalArgumentException("There must be at least one key.");
        }
        keys = keys.stream().sorted(Comparator.comparingDouble(Key::seconds)).toList();
    }

    /**
     * The value at a moment. Before the first key and after the last, it is that key's value.
     *
     * @param usual the ease of the keys that have none of their own
     * @param loop whether the last key leads back to the first across the end of the timeline, if it {@link #canLoop can}
     */
    public T at(Moment moment, Ease usual, boolean loop) {
        List<Key<T>> all = loop && canLoop(moment.duration()) ? repeated(moment.duration()) : keys;
        int next = 0;
        while (next < all.size() && all.get(next).seconds() <= moment.seconds()) {
            next++;
        }
        Key<T> from = all.get(Math.max(0, next - 1));
        Ease ease = from.ease().orElse(usual);
        if (next == 0
                || next == all.size()
                || from.seconds() == moment.seconds()
                || ease == Ease.HOLD
                || from.value() instanceof String
                || from.value() instanceof Boolean) {
            return from.value();
        }
        Key<T> to = all.get(next);
        double share = (moment.seconds() - from.seconds()) / (to.seconds() - from.seconds());
        if (ease == Ease.LINEAR) {
            return Mixable.between(from.value(), to.value(), share, new PlainContext());
        }
        Key<T> before = next > 1 && all.get(next - 2).ease().orElse(usual) != Ease.HOLD ? all.get(next - 2) : from;
        Key<T> after = next + 1 < all.size() && to.ease().orElse(usual) != Ease.HOLD ? all.get(next + 1) : to;
        return new SmoothSpan<>(before, from, to, after, share).value();
    }

    /** Whether the keys leave time to lead back to the first, or already end on its value exactly one timeline later. */
    public boolean canLoop(double duration) {
        return gap(duration) > 1e-9
                || (gap(duration) > -1e-9
                        && keys.get(0).value().equals(keys.get(keys.size() - 1).value()));
    }

    private double gap(double duration) {
        return keys.get(0).seconds() + duration - keys.get(keys.size() - 1).seconds();
    }

    /** The keys of the rounds around the timeline. Where equal keys stand at both of its ends, the two are one key. */
    private List<Key<T>> repeated(double duration) {
        List<Key<T>> round = gap(duration) > 1e-9 ? keys : keys.subList(0, keys.size() - 1);
        double first = -Math.floor(keys.get(0).seconds() / duration);
        return IntStream.rangeClosed(-2, 2)
                .boxed()
                .flatMap(turn -> round.stream().map(key -> key.at(key.seconds() + (first + turn) * duration)))
                .toList();
    }
}
