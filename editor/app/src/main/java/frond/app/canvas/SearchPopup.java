package frond.app.canvas;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;

/** A field and the entries that answer it, floating over the window until one is chosen or the focus leaves. */
final class SearchPopup extends JPanel {
    /**
     * Something to choose.
     *
     * @param rank orders the entries that answer equally well; lower comes first
     * @param listed whether it shows before anything is typed
     */
    record Entry(
            String name,
            String heading,
            String description,
            String keywords,
            Color mark,
            int rank,
            boolean listed,
            Runnable action) {}

    private final transient List<Entry> entries;
    private final JComponent owner;
    private final JTextField field = new JTextField();
    private final JList<Entry> list = new JList<>();
    private final JTextArea description = Controls.paragraph("", ThemeColor.MUTED);

    SearchPopup(JComponent owner, List<Entry> entries) {
        super(new MigLayout("fill, wrap, insets 8, gap 6", "[290!]", "[][216!][48!]"));
        this.owner = owner;
        this.entries = entries;
        Controls.styled(this, "background: $Frond.card; border: 0,0,0,0,$Component.borderColor,1,12");
        field.setName("search");
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search nodes and commands");
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH.in(ThemeColor.MUTED));
        field.setFocusTraversalKeysEnabled(false);
        field.addKeyListener(new KeyAdapter() {
            private boolean pressedHere;

            @Override
            public void keyPressed(KeyEvent event) {
                pressedHere = true;
            }

            /** The character of the key that opened the search may arrive after the focus has. */
            @Override
            public void keyTyped(KeyEvent event) {
                if (!pressedHere && event.getKeyChar() == 'A') {
                    event.consume();
                }
            }
        });
        Controls.onTyping(field, this::filter);
        Controls.onBlur(field, this::close);
        Controls.bind(field, "ESCAPE", this::close);
        Controls.bind(field, "ENTER", this::choose);
        Controls.bind(field, "DOWN", () -> step(1));
        Controls.bind(field, "TAB", () -> step(1));
        Controls.bind(field, "UP", () -> step(-1));
        setUpList();
        JScrollPane scroll = Controls.scrolling(list);
        Controls.styled(scroll.getVerticalScrollBar(), "track: $Frond.card");
        add(field, "growx");
        add(scroll, "grow");
        add(description, "grow, wmin 0, gapx 4 4");
        // A listener keeps clicks on the margins from reaching the canvas underneath.
        addMouseListener(new MouseAdapter() {});
        filter();
    }

    /** Opens it at a place in its owner, as far as the window has room. */
    void open(Point place) {
        JLayeredPane layers = owner.getRootPane().getLayeredPane();
        Dimension size = getPreferredSize();
        Point corner = SwingUtilities.convertPoint(owner, place, layers);
        setBounds(
                Math.max(0, Math.min(corner.x - 20, layers.getWidth() - size.width - 8)),
                Math.max(0, Math.min(corner.y - 20, layers.getHeight() - size.height - 8)),
                size.width,
                size.height);
        layers.add(this, JLayeredPane.POPUP_LAYER);
        validate();
        field.requestFocusInWindow();
    }

    static List<Entry> matching(List<Entry> entries, String query) {
        ToIntFunction<Entry> score =
                entry -> FuzzyMatch.score(query, entry.name(), entry.heading(), entry.keywords(), entry.description())
                        .orElse(-1);
        return entries.stream()
                .filter(entry -> (entry.listed() || !query.isBlank()) && score.applyAsInt(entry) >= 0)
                .sorted(Comparator.comparingInt((Entry entry) -> score.applyAsInt(entry) + (entry.listed() ? 0 : 2))
                        .thenComparingInt(Entry::rank)
                        .thenComparing(Entry::heading)
                        .thenComparing(Entry::name))
                .toList();
    }

    private void setUpList() {
        list.setFocusable(false);
        list.setFixedCellHeight(UIScale.scale(27));
        list.setFixedCellWidth(1);
        Controls.styled(list, "background: $Frond.card");
        list.setCellRenderer((owning, entry, index, selected, focused) -> row(entry, selected));
        list.addListSelectionListener(event -> description.setText(
                list.isSelectionEmpty()
                        ? "Nothing matches."
                        : list.getSelectedValue().description()));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                list.setSelectedIndex(list.locationToIndex(event.getPoint()));
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                choose();
            }
        };
        list.addMouseListener(mouse);
        list.addMouseMotionListener(mouse);
    }

    private static JComponent row(Entry entry, boolean selected) {
        JPanel row = new JPanel(new MigLayout("fill, insets 0 8 0 8", "[][grow][]"));
        row.setBackground(selected ? UIManager.getColor("List.selectionBackground") : ThemeColor.CARD.color());
        JLabel mark = new JLabel("●");
        mark.setForeground(entry.mark());
        row.add(mark);
        row.add(Controls.label(entry.name(), ThemeColor.TEXT), "wmin 0");
        row.add(Controls.small(entry.heading(), ThemeColor.MUTED));
        return row;
    }

    private void filter() {
        list.setListData(matching(entries, field.getText()).toArray(Entry[]::new));
        list.setSelectedIndex(0);
        list.ensureIndexIsVisible(0);
    }

    private void step(int rows) {
        list.setSelectedIndex(Math.floorMod(
                list.getSelectedIndex() + rows, Math.max(1, list.getModel().getSize())));
        list.ensureIndexIsVisible(list.getSelectedIndex());
    }

    private void choose() {
        Entry chosen = list.getSelectedValue();
        if (chosen != null) {
            close();
            chosen.action().run();
        }
    }

    private void close() {
        Container layers = getParent();
        if (layers != null) {
            if (field.isFocusOwner()) {
                owner.requestFocusInWindow();
            }
            layers.remove(this);
            layers.repaint(getX(), getY(), getWidth(), getHeight());
        }
    }
}
