package frond.app.inspector;

import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.engine.edit.WireList;
import frond.engine.edit.Wires;
import frond.engine.graph.NodePath;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** An input that takes many wires: a numbered row for each, and any table of factors over them. */
record ListRows(Session session, NodePath path, String port) {
    /** A longer list shows only its count, since a page of rows for it would take long to build. */
    private static final int MOST_ROWS = 60;

    void addTo(Page page, JComponent label, Runnable add) {
        List<String> sources =
                InputRow.sources(session.wholePlan().node(path).input(port).orElseThrow(), session);
        String note = sources.isEmpty()
                ? "none"
                : sources.size() > MOST_ROWS ? "the first " + MOST_ROWS + " of " + sources.size() : "";
        JButton plus = Icons.PLUS.button("Add a node", add);
        plus.setName("add-" + port);
        page.addRow(label, Controls.label(note, ThemeColor.MUTED), false, plus);
        for (int index = 0; index < Math.min(MOST_ROWS, sources.size()); index++) {
            page.add(row(index, sources.get(index), sources.size()), "span, growx, wmin 0, gapy 0 0");
        }
        list().table()
                .filter(table -> sources.size() > 1)
                .ifPresent(table -> new FactorGrid(session, this::list).addTo(page, table.input()));
    }

    private WireList list() {
        return new WireList(session.wholePlan().inside(path.parent()), path.id(), port);
    }

    private JPanel row(int index, String source, int count) {
        boolean muted = list().wires().get(index).isMuted();
        JPanel row =
                new JPanel(new MigLayout("insets 0, gap 0, hidemode 0", "[22!]6[grow,fill][20!][20!][20!][20!][22!]"));
        JLabel number = new JLabel(String.valueOf(index + 1), SwingConstants.CENTER);
        Controls.styled(
                number,
                "font: -1 $semibold.font; foreground: #000; border: 1,0,1,0,#0000,0,8; background: #"
                        + HexFormat.of()
                                .toHexDigits(ThemeColor.ofRow(index + 1).getRGB())
                                .substring(2));
        row.add(number, "growx");
        row.add(Controls.label(source, muted ? ThemeColor.MUTED : ThemeColor.TEXT), "wmin 0");
        add(
                row,
                index,
                toggle(
                        "M",
                        "Mute",
                        muted,
                        () -> session.edit(muted ? "Unmute" : "Mute", graph -> list().muted(graph, index, !muted))),
                true);
        add(
                row,
                index,
                toggle(
                        "S",
                        "Solo",
                        list().isSolo(index),
                        () -> session.edit("Solo", graph -> list().soloed(graph, index))),
                count > 1);
        add(
                row,
                index,
                Icons.UP.button("Move up", () -> session.edit("Reorder", graph -> list().moved(graph, index, -1))),
                index > 0);
        add(
                row,
                index,
                Icons.DOWN.button("Move down", () -> session.edit("Reorder", graph -> list().moved(graph, index, 1))),
                index < count - 1);
        add(
                row,
                index,
                Icons.CLOSE.button(
                        "Unplug",
                        () -> session.edit(
                                "Unplug",
                                graph -> Wires.replace(
                                        graph,
                                        path.id(),
                                        session.wholePlan()
                                                .node(path)
                                                .input(port)
                                                .orElseThrow(),
                                        list().wires().get(index),
                                        Optional.empty()))),
                true);
        return row;
    }

    private void add(JPanel row, int index, JButton button, boolean possible) {
        button.setName(port + " " + (index + 1) + " " + button.getToolTipText());
        button.setVisible(possible);
        row.add(button, "w 20!");
    }

    private static JButton toggle(String letter, String tip, boolean on, Runnable action) {
        JButton button = Controls.quiet(Controls.button(letter, action));
        button.setToolTipText(tip);
        button.setSelected(on);
        return Controls.styled(
                button,
                "toolbar.margin: 2,0,2,0; font: -1 $semibold.font; foreground: "
                        + (on ? ThemeColor.ACCENT : ThemeColor.MUTED).reference());
    }
}
