package frond.engine.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.engine.Lab;
import frond.engine.graph.Document;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortsTest {
    @AutoClose
    private final Lab lab = new Lab();

    @Test
    void optionalNamedAndChoicePortsReachTheRecord() {
        assertThat(lab.value("'s': {'type': 'lab/shapes'}", "s")).isEqualTo("Optional.empty {} PLAIN");
        assertThat(lab.value(
                        "'n': {'type': 'lab/add', 'inputs': {'a': 4}},"
                                + "'s': {'type': 'lab/shapes', 'inputs': {'maybe': 1, 'mode': 'no-repeat', 'named.x': 2, 'named.from': {'from': 'n'}}}",
                        "s"))
                .isEqualTo("Optional[1.0] {from=4.0, x=2.0} NO_REPEAT");
    }

    @Test
    void aWireTakesTheFirstOutputUnlessItNamesAnother() {
        Document document = Lab.document(
                "'s': {'type': 'lab/shapes'}, 'n': {'type': 'lab/add', 'inputs': {'tag': {'from': 's'}, 'a': {'from': 's', 'port': 'seconds'}}}");
        assertThat(lab.outcome(document, "n", 2.5).values()).containsExactly(2.5);
        assertThat(Lab.RAN).containsExactly("Optional.empty {} PLAIN");
    }

    @Test
    void aTypeVariableGivesTheKindThatItWasGiven() {
        String nodes =
                "'d': {'type': 'lab/dots', 'inputs': {'count': 4}}, 'f': {'type': 'lab/first', 'inputs': {'options': [{'from': 'd'}]}},";
        assertThat(lab.value(nodes + "'c': {'type': 'lab/count', 'inputs': {'points': {'from': 'f'}}}", "c"))
                .isEqualTo(4);
        assertThat(lab.fault(nodes + "'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'f'}}}", "n"))
                .contains("takes number", "carries points");
    }

    @Test
    void wiresConvertBetweenNumbersIntegersAndChoices() {
        String number = "'n': {'type': 'lab/add', 'inputs': {'a': 1.6}},";
        assertThat(lab.value(number + "'r': {'type': 'lab/range', 'inputs': {'count': {'from': 'n'}}}", "r"))
                .isEqualTo(List.of(1.0, 2.0));
        assertThat(lab.value(number + "'s': {'type': 'lab/shapes', 'inputs': {'mode': {'from': 'n'}}}", "s"))
                .asString()
                .endsWith("NO_REPEAT");
    }

    @Test
    void aListMapsASinglePortAndIsFlattenedIntoAListPort() {
        String range = "'r': {'type': 'lab/range'},";
        assertThat(lab.value(range + "'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'r'}, 'b': 10}}", "n"))
                .isEqualTo(List.of(11.0, 12.0, 13.0));
        assertThat(lab.value(
                        range + "'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'r'}, 'b': {'from': 'r'}}}", "n"))
                .isEqualTo(List.of(2.0, 4.0, 6.0));
        assertThat(lab.value(range + "'d': {'type': 'lab/digits', 'inputs': {'items': [9, {'from': 'r'}, 8]}}", "d"))
                .isEqualTo(91238.0);
        assertThat(lab.value(
                        "'r': {'type': 'lab/range', 'inputs': {'count': 0}}, 'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'r'}}}",
                        "n"))
                .isEqualTo(List.of());
    }

    @Test
    void unequalListsAndListsOfListsAreErrors() {
        String ranges = "'r': {'type': 'lab/range'}, 'q': {'type': 'lab/range', 'inputs': {'count': 2}},";
        assertThat(lab.fault(
                        ranges + "'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'r'}, 'b': {'from': 'q'}}}", "n"))
                .contains("port b", "2 items", "has 3");
        assertThat(lab.fault(ranges + "'n': {'type': 'lab/range', 'inputs': {'count': {'from': 'r'}}}", "n"))
                .contains("port count", "list of lists");
    }

    @Test
    void aBypassedNodeHandsOnItsInputOrCountsAsAbsent() {
        String nodes =
                "'one': {'type': 'lab/add', 'inputs': {'a': 1}}, 'off': {'type': 'lab/add', 'bypass': true, 'inputs': {'a': 5}},"
                        + "'through': {'type': 'lab/add', 'bypass': true, 'inputs': {'a': {'from': 'one'}, 'b': 7}},";
        assertThat(lab.value(
                        nodes
                                + "'d': {'type': 'lab/digits', 'inputs': {'items': [{'from': 'through'}, {'from': 'off'}, 2]}}",
                        "d"))
                .isEqualTo(12.0);
        assertThat(lab.value(nodes + "'c': {'type': 'lab/range', 'inputs': {'count': {'from': 'off'}}}", "c"))
                .isEqualTo(List.of(1.0, 2.0, 3.0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "'n': {'type': 'lab/add', 'inputs': {'b': 101}}; node n, port b: 101 is above the highest value, 100.",
                "'m': {'type': 'lab/add', 'inputs': {'a': -500}}, 'n': {'type': 'lab/add', 'inputs': {'b': {'from': 'm'}}}; node n, port b: -500 is below the lowest value, -100.",
                "'n': {'type': 'lab/range', 'inputs': {'cuont': 1}}; node n, port cuont: There is no input \"cuont\". Did you mean \"count\"?",
                "'n': {'type': 'lab/range', 'inputs': {'count': 1.5}}; node n, port count: Expected a whole number, but found 1.5.",
                "'n': {'type': 'lab/shapes', 'inputs': {'mode': 'no-repaet'}}; node n, port mode: \"no-repaet\" is not a choice. Did you mean \"no-repeat\"?",
                "'n': {'type': 'lab/rnage'}; node n: There is no node type \"lab/rnage\". Did you mean \"lab/range\"?",
                "'n': {'type': 'acme/fern'}; node n: There is no node type \"acme/fern\": it needs the plugin \"acme\", installed and enabled.",
                "'n': {'type': 'lab/count'}; node n, port points: It needs a wire that carries points or stream.",
                "'dots': {'type': 'lab/dots'}, 'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'dots'}}}; node n, port a: It takes number, but the wire from \"dots\" carries points.",
                "'dots': {'type': 'lab/dots'}, 'n': {'type': 'lab/count', 'inputs': {'points': {'from': 'dost'}}}; node n, port points: There is no node \"dost\". Did you mean \"dots\"?",
                "'s': {'type': 'lab/shapes'}, 'n': {'type': 'lab/add', 'inputs': {'a': {'from': 's', 'port': 'second'}}}; node n, port a: The node \"s\" has no output \"second\". Did you mean \"seconds\"?",
                "'m': {'type': 'lab/add', 'inputs': {'a': {'from': 'n'}}}, 'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'm'}}}; node n, port a: This wire closes a cycle: m → n → m. Take one of its wires out.",
                "'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'n'}}}; node n, port a: This wire closes a cycle: n → n. Take one of its wires out."
            })
    void aProblemIsNamedWithItsPlace(String nodes, String message) {
        assertThat(lab.fault(nodes, "n")).isEqualTo(message);
    }

    @Test
    void valuesAreReadAsPeopleTypeThem() {
        Document document = Lab.document("'n': {'type': 'lab/add'}, 's': {'type': 'lab/shapes'}");
        assertThat(lab.value(lab.assign(document, "n.a=0,5"), "n")).isEqualTo(0.5);
        assertThat(lab.value(lab.assign(document, "s.named.k=−2"), "s"))
                .asString()
                .contains("{k=-2.0}");
        for (String vector : List.of("1,2.5,3", "1 2,5 3", "[1, 2.5, 3]", "(1; 2,5; 3)")) {
            assertThat(lab.assign(document, "s.vector=" + vector)
                            .graph()
                            .node("s")
                            .input("vector"))
                    .contains(new Input.Typed(Json.parse("[1, 2.5, 3]")));
        }
        assertThatThrownBy(() -> lab.assign(document, "n.a=1,500")).hasMessageContaining("could mean 1500 or 1.500");
        assertThatThrownBy(() -> lab.assign(document, "n.a=NaN")).hasMessageContaining("Expected a number");
    }
}
