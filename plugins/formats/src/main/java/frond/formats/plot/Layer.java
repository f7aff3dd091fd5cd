package frond.formats.plot;

import frond.api.Context;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What one pen draws.
 *
 * @param travelBefore how far, in millimetres, the lifted pen would have gone in the order in which the strokes were made
 */
public record Layer(Color color, List<List<PaperPoint>> paths, double travelBefore) {
    /** A plotter may skip a path of no length, so a dot is this many micrometres long. */
    private static final int DOT = 10;

    /** Nothing is drawn twice, by the same pen or another. A stroke of no length is a dot. */
    public static List<Layer> of(Map<Color, List<Stroke>> pens, Function<Vec3, PaperPoint> toPaper, Context context) {
        Function<Stroke, List<PaperPoint>> segment =
                stroke -> List.of(toPaper.apply(stroke.from()), toPaper.apply(stroke.to()));
        Overlaps overlaps = new Overlaps(
                pens.values().stream()
                        .flatMap(List::stream)
                        .filter(stroke -> !stroke.isDot())
                        .map(segment)
                        .toList(),
                context);
        Set<List<PaperPoint>> drawn = new HashSet<>();
        List<Layer> layers = new ArrayList<>();
        pens.forEach((color, strokes) -> {
            List<List<PaperPoint>> lines = strokes.stream()
                    .filter(stroke -> !stroke.isDot())
                    .map(segment)
                    .flatMap(overlaps::cut)
                    .filter(piece -> !piece.get(0).equals(piece.get(1))
                            && !drawn.contains(List.of(piece.get(1), piece.get(0)))
                            && drawn.add(piece))
                    .toList();
            List<List<PaperPoint>> dots = strokes.stream()
                    .filter(Stroke::isDot)
                    .map(dot -> toPaper.apply(dot.from()))
                    .map(at -> List.of(at, new PaperPoint(at.x() + DOT, at.y())))
                    .toList();
            List<List<PaperPoint>> asMade = both(SegmentJoiner.inTurn(lines), dots);
            List<List<PaperPoint>> ordered = StrokeOrder.order(both(SegmentJoiner.join(lines, context), dots), context);
            double before = StrokeOrder.travel(asMade);
            if (!asMade.isEmpty()) {
                layers.add(new Layer(color, StrokeOrder.travel(ordered) <= before ? ordered : asMade, before));
            }
        });
        return layers;
    }

    private static List<List<PaperPoint>> both(List<List<PaperPoint>> lines, List<List<PaperPoint>> dots) {
        return Stream.concat(lines.stream(), dots.stream()).toList();
    }
}
