package frond.core.script;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.field.NumberField;
import frond.api.formula.Script;
import frond.api.geometry.EditableGeometry;
import frond.api.value.Seed;
import java.util.Map;

@Info(
        id = "script",
        title = "Script",
        category = "Fields",
        output = "geometry",
        keywords = "wrangle code deform twist bend",
        doc =
                "Runs a script once for each element. It can move the element, change its radius and colour, and store attributes.")
public record ScriptNode<T extends EditableGeometry>(
        @In(doc = "A skeleton, points, a mesh or a scene.") T geometry,

        @In(value = "0", softMin = -10, softMax = 10, doc = "Further names, each a number or a field.")
        Map<String, NumberField> variables,

        @In(
                value = "let x = x + 0.2 * noise(x, y, z)",
                code = true,
                card = true,
                symbols = {
                    "x  to the right, in metres. let x = … moves the element.",
                    "y  up",
                    "z  to the front",
                    "radius  of a skeleton's wood",
                    "color_r  its red, from 0 to 1",
                    "color_g  its green",
                    "color_b  its blue",
                    "nx  how far it points right, from -1 to 1",
                    "ny  how far it points up",
                    "nz  how far it points to the front",
                    "height  from 0 at the bottom of the geometry to 1 at its top",
                    "index  its number, from 0"
                },
                doc =
                        "It reads all that a Field can. let changes x, y, z, radius or a colour, and store keeps an attribute.")
        String script,

        @In(value = "1", doc = "Decides what rand() gives.") Seed seed)
        implements Node<T> {
    @Override
    @SuppressWarnings("unchecked")
    public T evaluate(Context context) {
        Script compiled = Scripts.compiled(
                Script.builder()
                        .outputs(ScriptEdit.CHANGED)
                        .inputs(variables.keySet())
                        .open(),
                script,
                variables.keySet(),
                ScriptEdit.CHANGED);
        if (compiled.stored().isEmpty() && ScriptEdit.CHANGED.stream().noneMatch(compiled::writes)) {
            context.warn("The script changes nothing. Use let on " + String.join(", ", ScriptEdit.CHANGED)
                    + ", or store an attribute.");
        }
        return (T) new ScriptEdit(compiled, variables, seed, context).applyTo(geometry, context);
    }
}
