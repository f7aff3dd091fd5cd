package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.io.Exporter;
import frond.api.value.Vec3;
import frond.formats.plot.Layer;
import frond.formats.plot.PaperPoint;
import frond.formats.plot.Pens;
import frond.formats.plot.PlotView;
import frond.formats.plot.Spacing;
import frond.formats.plot.Stroke;
import frond.formats.plot.StrokeOrder;
import frond.formats.plot.Strokes;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Info(
        id = "svg",
        title = "SVG",
        category = "",
        doc = "What the camera sees, as lines and dots in millimetres, for a pen plotter.",
        usesPixels = false)
public record Svg(
        @In(value = "a4", doc = "The size of the sheet.") Paper paper,

        @In(value = "automatic", doc = "Which way the sheet lies.")
        Orientation orientation,

        @In(value = "15", min = 0, doc = "The least space around the drawing, in millimetres.")
        double margin,

        @In(value = "0.3", min = 0.001, max = 100, doc = "The pen's width, in millimetres.")
        double pen,

        @In(value = "8", min = 1, max = 1000, doc = "The most layers. Beyond that, similar colours share one.")
        int pens,

        @In(
                value = "0",
                min = 0,
                max = 100,
                softMax = 3,
                doc = "The millimetres between the lines that shade a mesh. At 0 there are none.")
        double hatch,

        @In(
                value = "12",
                min = 0.1,
                max = 1000,
                softMax = 30,
                doc = "Leaves that lie within this many millimetres in depth share one outline.")
        double clumps,

        @In(
                value = "20000",
                min = 1,
                max = 1_000_000,
                softMax = 100_000,
                doc = "The most dots for a stream, or a set of points.")
        int dots,

        @In(value = "0.4", min = 0, max = 100, softMax = 2, doc = "The least millimetres between two dots.")
        double spacing)
        implements Exporter {
    private static final String HEAD = """
            <?xml version="1.0" encoding="UTF-8"?>
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" \
            width="%1$smm" height="%2$smm" viewBox="0 0 %1$s %2$s">
            """;
    private static final String LAYER = """
            <g id="layer%1$s" inkscape:groupmode="layer" inkscape:label="%1$s %2$s" fill="none" stroke="%2$s" \
            stroke-width="%3$s" stroke-linecap="round" stroke-linejoin="round">
            """;

    /** With its sides in millimetres. */
    public enum Paper {
        A6(105, 148),
        A5(148, 210),
        A4(210, 297),
        A3(297, 420),
        A2(420, 594),
        A1(594, 841),
        A0(841, 1189),
        LETTER(215.9, 279.4),
        TABLOID(279.4, 431.8);

        private final double narrow;
        private final double wide;

        Paper(double narrow, double wide) {
            this.narrow = narrow;
            this.wide = wide;
        }
    }

    public enum Orientation {
        AUTOMATIC,
        PORTRAIT,
        LANDSCAPE
    }

    @Override
    public void export(Request request, Context context) throws IOException {
        if (2 * margin >= paper.narrow) {
            throw new NodeException(
                    "A margin of " + margin + " mm leaves no room on paper " + paper.narrow + " mm wide.");
        }
        Surfaces.nameTheWeather(request.scene(), request);
        PlotView view = new PlotView(request.camera(), request.width() / (double) request.height());
        Strokes seen = new Strokes(
                request.scene(),
                view,
                request.isFrame(),
                new Strokes.Style(paper.wide - 2 * margin, clumps, dots),
                context);
        List<Stroke> all = Stream.concat(
                        seen.lines().stream(), seen.dots().stream().flatMap(List::stream))
                .toList();
        if (all.isEmpty() && !request.isFrame()) {
            throw new NodeException("There is nothing in view to draw. Move the camera.");
        }
        if (all.isEmpty()) {
            context.warn("Some frames have no line in view, and are empty sheets.");
        }
        Bounds bounds = request.isFrame()
                ? view.whole()
                : Bounds.around(
                        2 * all.size(),
                        end -> end % 2 == 0
                                ? all.get(end / 2).from()
                                : all.get(end / 2).to());
        boolean landscape = orientation == Orientation.AUTOMATIC
                ? bounds.size().x() > bounds.size().y()
                : orientation == Orientation.LANDSCAPE;
        double width = landscape ? paper.wide : paper.narrow;
        double height = landscape ? paper.narrow : paper.wide;
        double scale = Math.min(
                1e18,
                Math.min(
                        (width - 2 * margin) / bounds.size().x(),
                        (height - 2 * margin) / bounds.size().y()));
        Function<Vec3, PaperPoint> toPaper = place -> PaperPoint.atMillimetres(
                width / 2 + scale * (place.x() - bounds.center().x()),
                height / 2 - scale * (place.y() - bounds.center().y()));

        if (hatch > 0) {
            seen.hatch(hatch / scale);
        }
        Spacing apart = new Spacing(spacing);
        List<Stroke> strokes = new ArrayList<>(seen.lines());
        seen.dots()
                .forEach(offered -> offered.stream()
                        .filter(dot -> apart.test(toPaper.apply(dot.from())))
                        .limit(dots)
                        .forEach(strokes::add));
        List<Layer> layers = Layer.of(Pens.share(strokes, pens, request::report), toPaper, context);
        write(layers, width, height, request.writer());
        int paths = layers.stream().mapToInt(layer -> layer.paths().size()).sum();
        request.report(String.format(
                Locale.ROOT,
                "%d segments became %d path%s. Pen-up travel: %.0f mm before, %.0f mm after.",
                strokes.size(),
                paths,
                paths == 1 ? "" : "s",
                layers.stream().mapToDouble(Layer::travelBefore).sum(),
                layers.stream()
                        .mapToDouble(layer -> StrokeOrder.travel(layer.paths()))
                        .sum()));
    }

    private void write(List<Layer> layers, double width, double height, Writer svg) throws IOException {
        svg.write(HEAD.formatted(PaperPoint.text(width), PaperPoint.text(height)));
        for (int number = 1; number <= layers.size(); number++) {
            svg.write(LAYER.formatted(number, layers.get(number - 1).color(), PaperPoint.text(pen)));
            for (List<PaperPoint> path : layers.get(number - 1).paths()) {
                svg.write(path.stream()
                        .map(PaperPoint::toString)
                        .collect(Collectors.joining(" L", "<path d=\"M", "\"/>\n")));
            }
            svg.write("</g>\n");
        }
        svg.write("</svg>\n");
    }
}
