package frond.engine.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.engine.Lab;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Document;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class GroupsTest {
    /** Gives the digits 7 and x + 1. The List port inside shows whether the group is mapped as a whole. */
    private static final String GROUP = """
            'g': {'type': 'group', 'inputs': {%s},
              'exposedInputs': [{'name': 'x', 'to': [{'node': 'plus', 'port': 'a'}]}],
              'exposedOutputs': [{'name': 'out', 'from': 'digits'}],
              'nodes': {
                'fixed': {'type': 'lab/add', 'inputs': {'tag': 'fixed', 'a': 7}},
                'plus': {'type': 'lab/add', 'inputs': {'tag': 'plus', 'a': 2, 'b': 1}},
                'digits': {'type': 'lab/digits', 'inputs': {'items': [{'from': 'fixed'}, {'from': 'plus'}]}}}}""";

    private static final String FLAT = """
            'one': {'type': 'lab/add', 'inputs': {'a': 1}},
            'two': {'type': 'lab/add', 'inputs': {'a': {'from': 'one'}, 'b': {'from': 'one'}}},
            'three': {'type': 'lab/add', 'inputs': {'a': 3}},
            'digits': {'type': 'lab/digits', 'inputs': {'items': [{'from': 'three'}, {'from': 'two'}, {'from': 'one'}, 4]}},
            'end': {'type': 'lab/add', 'inputs': {'a': {'from': 'digits'}}}""";

    @AutoClose
    private final Lab lab = new Lab();

    private Document group(Document document, NodePath level, String... ids) {
        return Grouping.group(
                document, lab.planner.plan(document.graph()), level, new Selection(Set.of(ids), Set.of()), "group");
    }

    private Document ungroup(Document document, String path) {
        return Ungrouping.ungroup(document, NodePath.parse(path), lab.planner).document();
    }

    @Test
    void groupingOrUngroupingThatWouldChangeHowAListMapsIsRefused() {
        Document gathered = Lab.document(
                "'r': {'type': 'lab/range'}, 'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'r'}}}, 'd': {'type': 'lab/digits', 'inputs': {'items': [{'from': 'n'}]}}");
        assertThatThrownBy(() -> group(gathered, NodePath.ROOT, "n", "d")).hasMessageContaining("list from \"r\"");
        assertThat(lab.value(group(gathered, NodePath.ROOT, "n"), "d")).isEqualTo(123.0);
        assertThatThrownBy(() -> ungroup(
                        Lab.document("'r': {'type': 'lab/range'}," + GROUP.formatted("'x': {'from': 'r'}")), "g"))
                .hasMessageContaining("list from \"r\"");
    }

    @Test
    void twoNestedGroupsThatMapOverEqualListsAreToldApart() {
        String nested = """
        'r': {'type': 'lab/range', 'inputs': {'count': 2}},
        'outer': {'type': 'group', 'inputs': {'x': {'from': 'r'}},
          'exposedInputs': [{'name': 'x', 'to': [{'node': 'inner', 'port': 'x'}]}],
          'exposedOutputs': [{'name': 'out', 'from': 'all'}],
          'nodes': {
            'r': {'type': 'lab/range', 'inputs': {'count': 2}},
            'all': {'type': 'lab/digits', 'inputs': {'items': [{'from': 'inner'}]}},
            'inner': {'type': 'group', 'inputs': {'y': {'from': 'r'}},
              'exposedInputs': [{'name': 'x', 'to': [{'node': 'x', 'port': 'a'}]},
                                {'name': 'y', 'to': [{'node': 'y', 'port': 'a'}]}],
              'exposedOutputs': [{'name': 'out', 'from': 'CHOSEN'}],
              'nodes': {'x': {'type': 'lab/add'}, 'y': {'type': 'lab/add'}}}}}""";
        assertThat(lab.value(nested.replace("CHOSEN", "x"), "outer")).isEqualTo(List.of(11.0, 22.0));
        assertThat(lab.value(nested.replace("CHOSEN", "y"), "outer")).isEqualTo(List.of(12.0, 12.0));
    }

    @Test
    void aPlaceholdersWireStaysOneWireInAGroupAndAnInnerGroupsPortTakesTheOutersWithIt() {
        Document grouped = group(
                Lab.document("'n': {'type': 'lab/add'}, 'p': {'type': 'acme/fern', 'inputs': {'seed': {'from': 'n'}}}"),
                NodePath.ROOT,
                "p");
        assertThat(grouped.graph().group("group").inputs().get(0).targets())
                .containsExactly(new Group.Target("p", "seed", OptionalInt.empty()));

        Document nested = group(group(Lab.document(FLAT), NodePath.ROOT, "two"), NodePath.parse("group"), "two");
        Document hidden = GroupPorts.hideOutput(nested, NodePath.parse("group/group"), "number");
        assertThat(lab.value(hidden, "end")).isEqualTo(314.0);
        assertThat(GroupPorts.hideInput(
                                GroupPorts.hideInput(nested, NodePath.parse("group/group"), "a"),
                                NodePath.parse("group/group"),
                                "a2")
                        .graph()
                        .group("group")
                        .inputs())
                .isEmpty();
    }

    @Test
    void setReachesAGroupsInputsAndItsInnerNodes() {
        Document document = Lab.document(GROUP.formatted(""));
        assertThat(lab.value(document, "g")).isEqualTo(73.0);
        assertThat(lab.value(Lab.document(GROUP.formatted("'x': 4")), "g")).isEqualTo(75.0);
        assertThat(lab.value(lab.assign(document, "g.x=5"), "g")).isEqualTo(76.0);
        assertThat(lab.value(lab.assign(document, "g/fixed.a=1"), "g")).isEqualTo(13.0);
        assertThat(lab.value(document, "g/plus")).isEqualTo(3.0);
    }

    @Test
    void aListMapsTheWholeGroupAndItsStillPartRunsOnce() {
        assertThat(lab.value("'r': {'type': 'lab/range'}," + GROUP.formatted("'x': {'from': 'r'}"), "g"))
                .isEqualTo(List.of(72.0, 73.0, 74.0));
        assertThat(Lab.RAN).containsExactlyInAnyOrder("fixed", "plus", "plus", "plus");
        assertThat(lab.value(
                        "'r': {'type': 'lab/range', 'inputs': {'count': 0}}," + GROUP.formatted("'x': {'from': 'r'}"),
                        "g"))
                .isEqualTo(List.of());
    }

    @Test
    void aFailureInsideIsNamedByItsPath() {
        assertThat(lab.fault(GROUP.formatted("").replace("'b': 1", "'b': 999"), "g"))
                .startsWith("node g/plus, port b");
    }

    @Test
    void groupingAndUngroupingKeepTheResultAndEvaluateNothing() {
        Document flat = new GraphFiles(Lab.CATALOG).prepared(Lab.document(FLAT));
        assertThat(lab.value(flat, "end")).isEqualTo(3214.0);
        Lab.RAN.clear();

        Document grouped = group(flat, NodePath.ROOT, "two", "digits");
        Document nested = group(grouped, NodePath.parse("group"), "digits");
        Document undone = ungroup(ungroup(nested, "group/group"), "group");

        assertThat(grouped.graph().nodes()).containsOnlyKeys("one", "three", "group", "end");
        assertThat(List.of(grouped, nested, undone))
                .allSatisfy(document -> assertThat(lab.value(document, "end")).isEqualTo(3214.0));
        assertThat(undone.graph().nodes()).containsOnlyKeys(flat.graph().nodes().keySet());
        assertThat(Lab.RAN).isEmpty();
    }

    @Test
    void aGroupThatWouldFeedItselfOrLieTooDeepIsRefused() {
        Document flat = Lab.document(FLAT);
        assertThatThrownBy(() -> group(flat, NodePath.ROOT, "one", "digits"))
                .hasMessageContaining("feed itself through \"two\"");

        Document deep = group(flat, NodePath.ROOT, "three");
        NodePath level = NodePath.parse("group");
        for (int depth = 2; depth <= 32; depth++, level = level.child("group")) {
            deep = group(deep, level, "three");
        }
        assertThat(lab.value(deep, "end")).isEqualTo(3214.0);
        Document deepest = deep;
        NodePath bottom = level;
        assertThatThrownBy(() -> group(deepest, bottom, "three")).hasMessageContaining("32 levels");
    }

    @Test
    void wiresFollowARenamedPortAndGoWithAHiddenOne() {
        NodePath path = NodePath.parse("group");
        Document grouped = group(Lab.document(FLAT), NodePath.ROOT, "two");
        Document renamed =
                GroupPorts.renameOutput(GroupPorts.renameInput(grouped, path, "a", "half"), path, "number", "twice");

        assertThat(renamed.graph().node("group").inputs()).containsOnlyKeys("half");
        assertThat(lab.value(renamed, "end")).isEqualTo(3214.0);
        assertThat(lab.value(GroupPorts.hideInput(renamed, path, "half"), "end"))
                .isEqualTo(3014.0);
        assertThat(lab.value(GroupPorts.hideOutput(renamed, path, "twice"), "end"))
                .isEqualTo(314.0);
        assertThatThrownBy(() -> GroupPorts.renameInput(renamed, path, "half", "a.b"))
                .isInstanceOf(BadInputException.class);
    }
}
