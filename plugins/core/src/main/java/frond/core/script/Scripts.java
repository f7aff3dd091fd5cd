package frond.core.script;

import frond.api.NodeException;
import frond.api.formula.FormulaException;
import frond.api.formula.Script;
import frond.core.field.SetNode;
import java.util.List;
import java.util.Set;

/** What the Script and Draw nodes have in common. */
final class Scripts {
    static final List<String> COLOR = List.of("color_r", "color_g", "color_b");
    static final String ROUNDS = "a billion rounds";

    private Scripts() {}

    /** Says at which line and column of the input {@code script} a fault stands, and refuses names that mean something else. */
    static Script compiled(Script.Builder language, String text, Set<String> variables, List<String> own) {
        for (String name : own) {
            if (variables.contains(name)) {
                throw new NodeException(
                        "variables." + name, "The script already has the name \"" + name + "\". Rename this variable.");
            }
        }
        Script script;
        try {
            script = language.script(text);
        } catch (FormulaException e) {
            throw e.in("script", text);
        }
        script.stored().forEach(name -> SetNode.checkName("script", name));
        return script;
    }
}
