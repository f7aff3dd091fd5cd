package frond.chaos;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.formula.Script;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The points of an {@link Attractor}. */
record AttractorStream(Attractor node, Script script, Bounds bounds) implements PointStream {
    private static final int SHADES = 1024;

    /** The steps that a walker takes to reach the attractor, which are not drawn. A flow takes many small ones. */
    private static final int SETTLING_OF_A_MAP = 200;

    private static final int SETTLING_OF_A_FLOW = 3000;

    static AttractorStream of(Attractor node, Script script, Context context) {
        if (Orbits.COLUMNS.stream().filter(name -> !name.equals("color")).noneMatch(script::writes)) {
            throw new NodeException("script", "The script never moves the walker. Set x' and y', or dx, dy and dz.");
        }
        Orbits orbits = settled(node, script, 0, context::checkpoint);
        List<Vec3> places = new ArrayList<>();
        for (int step = 0; step < settling(script); step++) {
            context.checkpoint();
            orbits.step();
            for (int walker = step % 8; walker < Orbits.COUNT; walker += 8) {
                places.add(new Vec3(orbits.columns[0][walker], orbits.columns[1][walker], orbits.columns[2][walker]));
            }
        }
        if (orbits.escapes >= Orbits.COUNT) {
            throw new NodeException(
                    "script",
                    "The orbit escapes: it becomes infinite or not a number. Try other numbers"
                            + (Orbits.flows(script) ? ", another start or a smaller step." : " or another start."));
        }
        Bounds bounds = Bounds.around(places.size(), places::get);
        if (bounds.size().length() < 1e-6) {
            context.warn("The orbit settles on one point, so there is no figure. Try other numbers.");
        }
        return new AttractorStream(node, script, bounds);
    }

    private static int settling(Script script) {
        return Orbits.flows(script) ? SETTLING_OF_A_FLOW : SETTLING_OF_A_MAP;
    }

    private static Orbits settled(Attractor node, Script script, long run, Runnable checkpoint) {
        Orbits orbits = new Orbits(node, script, node.seed().child(run).dice());
        for (int step = 0; step < settling(script); step++) {
            checkpoint.run();
            orbits.step();
        }
        return orbits;
    }

    @Override
    public Sampler sampler(View view) {
        Vec3 center = view.center();
        int shades = colors();
        return Sampler.inRuns(run -> {
            Orbits orbits = settled(node, script, run, () -> {});
            return batch -> {
                for (int first = 0; first < Batch.SIZE; first += Orbits.COUNT) {
                    orbits.step();
                    for (int walker = 0; walker < Orbits.COUNT; walker++) {
                        batch.set(
                                first + walker,
                                orbits.columns[0][walker] - center.x(),
                                orbits.columns[1][walker] - center.y(),
                                orbits.columns[2][walker] - center.z(),
                                Math.max(0, Math.min(shades - 1, (int) (orbits.color(walker) * shades))));
                    }
                }
                return 1;
            };
        });
    }

    @Override
    public int colors() {
        return script.writes("color") ? SHADES : 1;
    }
}
