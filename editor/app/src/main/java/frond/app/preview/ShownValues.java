package frond.app.preview;

import frond.engine.catalog.FieldKinds;
import frond.engine.catalog.Kinds;
import frond.engine.message.NumberText;
import frond.engine.message.Words;
import frond.engine.plan.PlannedNode;
import frond.engine.run.Report;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Puts into words what the shown node gives, where a picture cannot show it. */
final class ShownValues {
    private static final int LONGEST = 600;

    private ShownValues() {}

    static boolean hasNoPicture(PlannedNode node, Kinds kinds) {
        return node.outputs().stream()
                .noneMatch(output -> kinds.hasPicture(output.type()) || FieldKinds.isField(output.type()));
    }

    /** All the facts of a node that has no picture, and of any other only its texts. It may be empty. */
    static String of(PlannedNode node, Report report, Kinds kinds) {
        boolean all = hasNoPicture(node, kinds);
        return report.factsOf(node).entrySet().stream()
                .filter(output -> all || output.getKey().type() == String.class)
                .flatMap(output -> output.getValue().entries().entrySet().stream()
                        .filter(fact -> !fact.getValue().equals(""))
                        .map(fact -> Words.sentenceCase(
                                        fact.getKey().equals("value")
                                                ? output.getKey().name()
                                                : fact.getKey())
                                + ":  "
                                + (fact.getValue() instanceof String text
                                        ? StringUtils.abbreviate(text, "…", LONGEST)
                                        : NumberText.fact(fact.getValue()))))
                .collect(Collectors.joining("\n"));
    }
}
