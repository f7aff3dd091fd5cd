package frond.formats;

import frond.api.Context;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Follows one node of a glTF file through the frames: where it is, when it exists, and the stages of its mesh. */
final class Track {
    /** Shares the frames out among the stages. All tracks take their meshes at the same frames, so that wood and leaves fit together. */
    static final class Schedule {
        /** A vertex takes at least this much of the file. */
        private static final int BYTES_PER_VERTEX = 36;

        final int frames;
        private final int stages;
        private final Context context;
        private final Set<GlbTree.Model> held = new HashSet<>();
        private double bytes;

        Schedule(int frames, int stages, Context context) {
            this.frames = frames;
            this.stages = Math.min(stages, frames);
            this.context = context;
        }

        /** The frame whose mesh stands for this frame's. */
        int taken(int frame) {
            double apart = (frames - 1.0) / (stages - 1);
            return (int) Math.round(Math.round(frame / apart) * apart);
        }

        /** Refuses a file that is too large before the rest of the timeline is evaluated. */
        void hold(GlbTree.Model model) {
            for (Part part : held.add(model) ? model.parts() : List.<Part>of()) {
                bytes += (double) BYTES_PER_VERTEX
                        * part.mesh().vertexCount()
                        * part.instances().count();
                GlbBuffer.checkLength(bytes);
                context.reserve(part.mesh().bytes() + part.instances().bytes());
            }
        }
    }

    /** One mesh, with the transform that takes it to its pose in each frame in which it shows. */
    private record Stage(GlbTree.Model model, NavigableMap<Integer, Transform> poses) {}

    private final Schedule schedule;
    private final NavigableMap<Integer, Transform> places = new TreeMap<>();
    private final BitSet exists = new BitSet();
    private final List<BitSet> stageFrames = new ArrayList<>();
    private final List<Stage> stages = new ArrayList<>();
    /** The frames that the next stage will stand for, each with its pose of the last stage. */
    private final NavigableMap<Integer, Transform> waiting = new TreeMap<>();

    private final Map<String, Track> children = new LinkedHashMap<>();
    private String name = "";
    private Map<String, Float> extras = Map.of();

    Track(Schedule schedule) {
        this.schedule = schedule;
        schedule.context.reserve(GlbTree.BYTES_PER_NODE + schedule.frames / 4);
    }

    /** Takes the node as it is in the next frame. A child is known again by its name, and its place among those of that name. */
    void see(int frame, GlbTree.Branch branch) {
        schedule.context.checkpoint();
        name = branch.name;
        extras = branch.extras;
        exists.set(frame);
        note(places, frame, branch.place);
        branch.model.ifPresent(model -> see(frame, model));
        Map<String, Integer> counts = new HashMap<>();
        for (GlbTree.Branch child : branch.children) {
            children.computeIfAbsent(
                            counts.merge(child.name, 1, Integer::sum) + " " + child.name, absent -> new Track(schedule))
                    .see(frame, child);
        }
    }

    private void see(int frame, GlbTree.Model model) {
        Optional<Transform> pose = stages.isEmpty() ? Optional.empty() : Pose.between(last().model(), model);
        boolean fits = pose.isPresent() && Pose.looksAlike(last().model(), model);
        Transform posed = pose.orElseGet(() -> !waiting.isEmpty()
                ? waiting.lastEntry().getValue()
                : stages.isEmpty() ? Transform.NONE : last().poses().lastEntry().getValue());
        waiting.put(frame, posed);
        if (!fits && (stages.isEmpty() || frame == schedule.taken(frame))) {
            schedule.hold(model);
            stages.add(new Stage(model, new TreeMap<>()));
            stageFrames.add(new BitSet());
            waiting.replaceAll((earlier, own) -> own.equals(posed) ? Transform.NONE : own.times(posed.inverse()));
        } else if (!fits && frame < schedule.taken(frame)) {
            return;
        }
        waiting.forEach((earlier, own) -> {
            note(last().poses(), earlier, own);
            stageFrames.get(stages.size() - 1).set(earlier);
        });
        waiting.clear();
    }

    private Stage last() {
        return stages.get(stages.size() - 1);
    }

    /** Only changes are kept, since most nodes never move. */
    private void note(NavigableMap<Integer, Transform> changes, int frame, Transform place) {
        if (changes.isEmpty() || !changes.lastEntry().getValue().equals(place)) {
            schedule.context.reserve(256);
            changes.put(changes.isEmpty() ? 0 : frame, place);
        }
    }

    /** The node with all its stages and children. Showing and moving both use a node's scale, so each has a node of its own. */
    GlbTree.Branch branch() {
        boolean plain = stages.size() == 1
                && last().poses().size() == 1
                && stageFrames.get(0).equals(exists);
        List<GlbTree.Branch> contents = new ArrayList<>();
        for (int index = 0; !plain && index < stages.size(); index++) {
            Stage stage = stages.get(index);
            String own = stages.size() == 1 ? name : name + " " + (index + 1);
            contents.add(shown(
                    moving(own, stage.poses(), Map.of(), Optional.of(stage.model()), List.of()),
                    stageFrames.get(index)));
        }
        children.values().forEach(child -> contents.add(child.branch()));
        return shown(
                moving(name, places, extras, plain ? Optional.of(last().model()) : Optional.empty(), contents), exists);
    }

    private GlbTree.Branch moving(
            String title,
            NavigableMap<Integer, Transform> changes,
            Map<String, Float> own,
            Optional<GlbTree.Model> model,
            List<GlbTree.Branch> contents) {
        GlbTree.Branch branch = new GlbTree.Branch(title, changes.firstEntry().getValue(), own, model, contents);
        if (changes.size() > 1) {
            branch.path = IntStream.range(0, schedule.frames)
                    .mapToObj(frame -> changes.floorEntry(frame).getValue())
                    .toList();
        }
        return branch;
    }

    private GlbTree.Branch shown(GlbTree.Branch branch, BitSet frames) {
        if (frames.cardinality() == schedule.frames) {
            return branch;
        }
        boolean still = branch.path.isEmpty() && branch.place.equals(Transform.NONE);
        GlbTree.Branch outer = still ? branch : new GlbTree.Branch(branch.name, Optional.empty(), List.of(branch));
        outer.shown = Optional.of(frames);
        return outer;
    }
}
