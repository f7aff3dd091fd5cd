package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.Facts;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.engine.message.Problem;
import frond.engine.plan.Digest;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plugin's stream as the renderer gets it: known by its node's digest, and failing in its node's name. */
final class GuardedStream implements PointStream {
    /** Only a sample of the batches is checked, since that is another pass over each point. */
    private static final int BATCHES_PER_CHECK = 32;

    /** The result that a stream first came in, and its place there. */
    private record Identity(Digest result, int place) {}

    private final PointStream stream;
    private final Watchdog.NodeCall node;
    private final Watchdog watchdog;
    private final Identity identity;
    private final Bounds bounds;
    private final int colors;
    private final double areaScale;

    private GuardedStream(PointStream stream, Watchdog.NodeCall node, Identity identity, Watchdog watchdog) {
        this.watchdog = watchdog;
        this.stream = stream;
        this.node = node;
        this.identity = identity;
        bounds = stream.bounds();
        colors = stream.colors();
        areaScale = stream.areaScale();
        if (colors < 1 || !bounds.size().isFinite()) {
            throw new NodeException("Its plugin gave a stream with no colours, or with bounds that are not finite.");
        }
    }

    /**
     * A guard for each stream in a step's values, by the stream itself. One that came from a source keeps the guard that
     * names its maker.
     */
    static IdentityHashMap<PointStream, PointStream> of(
            List<Object> values,
            List<Outcome> sources,
            Optional<Watchdog.NodeCall> maker,
            Digest key,
            Watchdog watchdog) {
        IdentityHashMap<PointStream, PointStream> known = new IdentityHashMap<>();
        sources.forEach(source -> known.putAll(source.guards()));
        IdentityHashMap<PointStream, PointStream> guards = new IdentityHashMap<>();
        Function<PointStream, PointStream> guard =
                fresh -> new GuardedStream(fresh, maker.orElseThrow(), new Identity(key, guards.size()), watchdog);
        streamsIn(values).forEach(stream -> guards.put(stream, known.computeIfAbsent(stream, guard)));
        return guards;
    }

    private static Stream<PointStream> streamsIn(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().flatMap(GuardedStream::streamsIn);
        }
        if (value instanceof Scene scene) {
            return scene.glows().stream().flatMap(glow -> streamsIn(glow.points()));
        }
        return value instanceof PointStream stream ? Stream.of(stream) : Stream.empty();
    }

    @Override
    public PointStream moved(Transform transform) {
        return stream.moved(transform);
    }

    @Override
    public Sampler sampler(View view) {
        return checked(
                guarded(() -> {
                    watchdog.admit(node);
                    return requireNonNull(stream.sampler(view), "its sampler is null");
                }),
                colors,
                BATCHES_PER_CHECK);
    }

    @Override
    public Optional<Strata> strata(View view, double size, int most) {
        return guarded(() -> {
            watchdog.admit(node);
            return stream.strata(view, size, most).map(this::checked);
        });
    }

    private Strata checked(Strata strata) {
        List<Strata.Stratum> pieces = List.copyOf(strata.pieces());
        for (Strata.Stratum piece : pieces) {
            if (!(piece.map().apply(Vec3.ONE).isFinite()
                    && piece.share() >= 0
                    && Double.isFinite(piece.share())
                    && piece.pool() >= 0
                    && piece.pool() < strata.pools())) {
                throw new NodeException("Its plugin gave a stratum whose map, share or pool is impossible.");
            }
        }
        return new Strata(
                pieces, strata.pools(), checked(strata.sampler(), Math.multiplyExact(colors, strata.pools()), 1));
    }

    private Sampler checked(Sampler sampler, int indices, int batchesPerCheck) {
        return (index, batch) -> guarded(() -> {
            double share = sampler.fill(index, batch);
            if (!(share >= 0 && Double.isFinite(share))) {
                throw new NodeException("Its plugin gave " + share + " as the share of a batch.");
            }
            if (share > 0 && index % batchesPerCheck == 0) {
                check(batch, indices);
            }
            return share;
        });
    }

    private static void check(Batch batch, int colors) {
        for (int point = 0; point < Batch.SIZE; point++) {
            if (!Double.isFinite(batch.x(point) + batch.y(point) + batch.z(point))) {
                throw new NodeException("A point of its stream came out infinite or not a number.");
            }
            if (batch.color(point) < 0 || batch.color(point) >= colors) {
                throw new NodeException("Its plugin gave the colour index " + batch.color(point) + " in a stream of "
                        + colors + " colours.");
            }
        }
    }

    @Override
    public PointStream transformed(Transform transform, Context context) {
        return moved(transform);
    }

    @Override
    public void countMemory(ObjLongConsumer<Object> counter) {
        counter.accept(this, bytes());
    }

    @Override
    public double areaScale() {
        return areaScale;
    }

    @Override
    public int colors() {
        return colors;
    }

    /** Equal streams give the same points, so the renderer need not start afresh. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GuardedStream guarded && identity.equals(guarded.identity);
    }

    @Override
    public int hashCode() {
        return identity.hashCode();
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return stream.facts();
    }

    @Override
    public long bytes() {
        return stream.bytes();
    }

    private <T> T guarded(Supplier<T> call) {
        BooleanSupplier cancelled =
                Watchdog.activity().map(Watchdog.Activity::cancelled).orElse(() -> false);
        try {
            return Watchdog.during(new Watchdog.Activity(Optional.of(node), cancelled), call);
        } catch (StreamException e) {
            throw e;
        } catch (Throwable e) {
            throw new StreamException(new Report.Fault(node.path(), Problem.of(e), true), e);
        }
    }
}
