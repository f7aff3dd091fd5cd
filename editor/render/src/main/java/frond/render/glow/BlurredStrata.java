package frond.render.glow;

import frond.api.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Adds up the strata of several passes, each with its share of the points. */
record BlurredStrata(List<Adder> passes) implements Adder {
    /** Empty unless every pass has strata. */
    static Optional<Adder> of(List<StreamPass> passes, long batches, Context context) {
        List<Optional<Adder>> adders = new ArrayList<>(Collections.nCopies(passes.size(), Optional.empty()));
        context.parallel(
                passes.size(),
                pass -> adders.set(pass, StrataAdder.of(passes.get(pass), batches / passes.size(), passes.size())));
        return adders.stream().allMatch(Optional::isPresent)
                ? Optional.of(new BlurredStrata(
                        adders.stream().map(Optional::orElseThrow).toList()))
                : Optional.empty();
    }

    @Override
    public double share() {
        return passes.stream().mapToDouble(Adder::share).average().orElseThrow();
    }

    @Override
    public void add(long from, long to, Histogram histogram, Context context, LongConsumer done) {
        double all = share() * passes.size();
        double before = 0;
        for (Adder pass : passes) {
            double after = before + (all > 0 ? pass.share() / all : 0);
            long end = from + Math.round((to - from) * after);
            pass.add(from + Math.round((to - from) * before), end, histogram, context, any -> {});
            done.accept(end);
            before = after;
        }
    }
}
