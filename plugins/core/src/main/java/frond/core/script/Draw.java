package frond.core.script;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.Unit;
import frond.api.formula.Script;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Seed;
import java.util.Map;

@Info(
        id = "draw",
        category = "Skeleton",
        keywords = "script code line plot curve pen processing sketch",
        doc = "Runs a script once. move and line draw a skeleton, and point makes points.")
public record Draw(
        @In(value = "0", softMin = -10, softMax = 10, doc = "The names that the script can use.")
        Map<String, Double> variables,

        @In(
                value = "move(0, 0, 0)\nfor i from 1 to 1440 {\n  line(i / 1440 * cos(i), i / 1440 * sin(i), 0)\n}",
                code = true,
                card = true,
                symbols = {
                    "move()  lifts the pen, and puts it down at x, y, z",
                    "line()  draws on to x, y, z",
                    "point()  adds a point at x, y, z",
                    "radius  of the lines from here on",
                    "color_r  the red from here on, from 0 to 1",
                    "color_g  the green",
                    "color_b  the blue",
                    "nx  with ny and nz, the direction in which things stand on the next points"
                },
                doc = "let on radius or a colour changes what is drawn next, and store gives it an attribute.")
        String script,

        @In(
                value = "0.004",
                min = 0,
                softMax = 0.1,
                unit = Unit.METRES,
                doc = "The radius of the lines, until the script sets another.")
        double radius,

        @In(value = "#2f5d3a", doc = "The colour, until the script sets another.")
        Color color,

        @In(value = "1", doc = "Decides what rand() gives.") Seed seed)
        implements Node<Draw.Result> {
    @Outputs
    public record Result(Skeleton skeleton, Points points) {}

    @Override
    public Result evaluate(Context context) {
        Script compiled = Scripts.compiled(
                Script.builder().outputs(Drawing.PEN).values(variables.keySet()).actions(Drawing.ACTIONS),
                script,
                variables.keySet(),
                Drawing.PEN);
        Drawing drawing =
                new Drawing(compiled, new double[] {radius, color.red(), color.green(), color.blue()}, seed, context);
        return drawing.draw(
                variables.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
}
