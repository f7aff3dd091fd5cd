package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.Facts;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.engine.graph.NodePath;
import frond.engine.message.Problem;
import java.util.function.Supplier;

/** A plugin's stream as the renderer gets it: known by its node's digest, and failing in its node's name. */
final class GuardedStream implements PointStream {
    private final PointStream stream;
    private final NodePath node;
    private final Object identity;
    private final Bounds bounds;
    private final int colors;

    private GuardedStream(PointStream stream, NodePath node, Object identity) {
        this.stream = stream;
        this.node = node;
        this.identity = identity;
        bounds = stream.bounds();
        colors = stream.colors();
        if (colors < 1 || !bounds.size().isFinite()) {
            throw new NodeException("Its plugin gave a stream with no colours, or with bounds that are not finite.");
        }
    }

    static PointStream of(PointStream stream, NodePath node, Object identity) {
        return stream instanceof GuardedStream ? stream : new GuardedStream(stream, node, identity);
    }

    @Override
    public Sampler sampler(View view) {
        Sampler sampler = guarded(() -> requireNonNull(stream.sampler(view), "its sampler is null"));
        return (index, batch) -> guarded(() -> {
            double share = sampler.fill(index, batch);
            if (!(share >= 0 && Double.isFinite(share))) {
                throw new NodeException("Its plugin gave " + share + " as the share of a batch.");
            }
            return share;
        });
    }

    @Override
    public int colors() {
        return colors;
    }

    @Override
    public Object identity() {
        return identity;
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
        try {
            return call.get();
        } catch (StreamException e) {
            throw e;
        } catch (Throwable e) {
            throw new StreamException(new Report.Fault(node, Problem.of(e), true), e);
        }
    }
}
