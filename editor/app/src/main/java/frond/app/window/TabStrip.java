package frond.app.window;

import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.session.Documents;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.app.session.Tabs;
import frond.engine.message.Words;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A button for each open graph. It shows only while there are several. */
final class TabStrip extends JPanel {
    private transient List<?> shown = List.of();

    TabStrip(Session session, Documents documents) {
        super(new MigLayout("insets 2 8 2 8, gap 0"));
        setVisible(false);
        Event.listen(
                () -> refresh(documents),
                session.documentChanged(),
                session.views().changed());
    }

    private void refresh(Documents documents) {
        Tabs tabs = documents.tabs();
        List<String> titles = IntStream.range(0, tabs.count())
                .mapToObj(tab -> Words.brief(tabs.name(tab)) + (tabs.isModified(tab) ? " •" : ""))
                .toList();
        if (shown.equals(List.of(titles, tabs.current()))) {
            return;
        }
        shown = List.of(titles, tabs.current());
        removeAll();
        IntStream.range(0, titles.size()).forEach(tab -> {
            JButton button = Controls.quiet(Controls.button(titles.get(tab), () -> tabs.select(tab)));
            button.setSelected(tab == tabs.current());
            add(button, "wmin 30");
            add(
                    Icons.CLOSE.button("Close", () -> {
                        tabs.select(tab);
                        documents.closeTab();
                    }),
                    "gapright 8");
        });
        setVisible(titles.size() > 1);
        revalidate();
        repaint();
    }
}
