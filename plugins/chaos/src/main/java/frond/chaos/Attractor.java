package frond.chaos;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.formula.FormulaException;
import frond.api.formula.Script;
import frond.api.geometry.PointStream;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Map;

@Info(
        id = "attractor",
        category = "Fractals",
        keywords = "strange lorenz clifford de jong aizawa script orbit differential equation",
        doc = "A strange attractor from typed equations. The script takes a walker from x y z to its next place.")
public record Attractor(
        @In(value = "0", softMin = -3, softMax = 3, doc = "The names that the script can use.")
        Map<String, Double> variables,

        @In(
                value = "radians\nlet x' = sin(-1.4 * y) + cos(-1.4 * x)\nlet y' = sin(1.6 * x) + 0.7 * cos(1.6 * y)",
                code = true,
                card = true,
                symbols = {
                    "x'  the next x, for a map",
                    "y'  the next y",
                    "z'  the next z",
                    "dx  the rate of change of x, for differential equations",
                    "dy  that of y",
                    "dz  that of z",
                    "color  the place in the palette, from 0 to 1"
                },
                doc = "It sets x y z, or x' y' z' for all at once, or the rates dx dy dz. It may also set color.")
        String script,

        @In(value = "0.1 0.1 0", doc = "The walkers start within a hundredth of this place.")
        Vec3 start,

        @In(value = "0.01", min = 1e-9, softMax = 0.05, doc = "The time between two points, if the script sets rates.")
        double step,

        @In(value = "1", doc = "Decides the walkers' exact starts. It changes the grain, not the figure.")
        Seed seed)
        implements Node<PointStream> {
    @Override
    public PointStream evaluate(Context context) {
        try {
            Script compiled = Script.builder()
                    .fast()
                    .outputs(Orbits.COLUMNS)
                    .values(variables.keySet())
                    .script(script);
            for (String name : Orbits.COLUMNS) {
                if (variables.containsKey(name)) {
                    throw new NodeException(
                            "variables." + name,
                            "The script already has the name \"" + name + "\". Rename this variable.");
                }
            }
            return AttractorStream.of(this, compiled, context);
        } catch (FormulaException e) {
            throw e.in("script", script);
        }
    }
}
