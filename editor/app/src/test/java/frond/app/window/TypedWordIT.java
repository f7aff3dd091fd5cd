package frond.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.app.session.GraphCommands;
import frond.app.session.Session;
import frond.engine.graph.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedWordIT {
    private final Session session = new Session(Built.INSTALLATION.catalog());
    private final List<String> searches = new ArrayList<>();
    private final TypedWord word = new TypedWord(session, searches::add, () -> () -> {});

    /** Types on the canvas with everything selected. Here U unplugs, M bypasses, and P and L do nothing. */
    private void type(String letters, long millisApart) {
        GraphCommands commands = new GraphCommands(session);
        commands.selectAll();
        for (int place = 0; place < letters.length() && searches.isEmpty(); place++) {
            char letter = letters.charAt(place);
            if (!word.takes(letter, "umpl".indexOf(letter) >= 0, 10_000 + place * millisApart)) {
                Map.<Character, Runnable>of('u', commands::unplug, 'm', commands::toggleBypass)
                        .getOrDefault(letter, () -> {})
                        .run();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"spruce, s", "maple, ma", "umbel, umb", "plum, plu"})
    void aWordLeavesTheGraphAsItWasAndGoesToTheSearch(String typed, String sought) {
        session.open(session.files().example("sketch"), false);
        Document before = session.document();
        type(typed, 150);

        assertThat(session.document()).isEqualTo(before);
        assertThat(searches).containsExactly(sought);
    }

    @Test
    void commandsWithPausesBetweenThemStayCommands() {
        session.open(session.files().example("sketch"), false);
        type("mus", 1000);

        assertThat(session.history().undoLabels()).containsExactly("Unplug", "Bypass");
    }
}
