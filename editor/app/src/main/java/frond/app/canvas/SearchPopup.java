package frond.app.canvas;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.Pictures;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Offer;
import frond.engine.plan.PlannedNode;
import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javax.swing.ImageIcon;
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
     * @param action takes what the user typed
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
            Supplier<Optional<byte[]>> thumbnail,
            Consumer<String> action) {}

    private final transient List<Entry> entries;
    private final JComponent owner;
    private final JTextField field = new JTextField();
    private final JLabel thumbnail = new JLabel();
    private final JList<Entry> list = new JList<>();
    private final JTextArea description = Controls.paragraph("", ThemeColor.MUTED);

    SearchPopup(JComponent owner, List<Entry> entries) {
        super(new MigLayout("fill, wrap, insets 8, gap 6, hidemode 3", "[290!]", "[][216!][64!]"));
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
                if (!pressedHere
                        && (event.getKeyChar() == 'A'
                                || field.getText().endsWith(String.valueOf(event.getKeyChar())))) {
                    event.consume();
                }
            }
        });
        Typing.onTyping(field, this::filter);
        Typing.onBlur(field, this::close);
        Typing.bind(field, "ESCAPE", this::close);
        Typing.bind(field, "ENTER", this::choose);
        Typing.bind(field, "DOWN", () -> step(1));
        Typing.bind(field, "TAB", () -> step(1));
        Typing.bind(field, "UP", () -> step(-1));
        setUpList();
        JScrollPane scroll = Controls.scrolling(list);
        Controls.styled(scroll.getVerticalScrollBar(), "track: $Frond.card");
        add(field, "growx");
        add(scroll, "grow");
        add(thumbnail, "split 2");
        add(description, "grow, wmin 0, gapx 4 4");
        // A listener keeps clicks on the margins from reaching the canvas underneath.
        addMouseListener(new MouseAdapter() {});
        filter();
    }

    /** Opens it at a place in its owner, as far as the window has room, with the start of a query. */
    void open(Point place, String query) {
        field.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY, FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_NEVER);
        field.setText(query);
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

    /** Where only some fit, those that fit equally well keep their order, in which a plugin puts its most useful node first. */
    static List<Entry> entries(
            List<Offer> offers, Function<PlannedNode, OptionalInt> fit, BiConsumer<Offer, String> chosen) {
        List<Offer> fitting = offers.stream()
                .filter(offer -> fit.apply(offer.alone()).isPresent())
                .sorted(Comparator.comparingInt(
                        offer -> fit.apply(offer.alone()).orElseThrow()))
                .toList();
        return IntStream.range(0, fitting.size())
                .mapToObj(index -> {
                    Offer offer = fitting.get(index);
                    return new Entry(
                            offer.alone().title(),
                            offer.heading(),
                            offer.doc(),
                            offer.keywords(),
                            ThemeColor.category(offer.heading()),
                            fitting.size() < offers.size() ? index : 0,
                            offer.listed(),
                            offer.thumbnail(),
                            query -> chosen.accept(offer, query));
                })
                .toList();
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
        list.addListSelectionListener(event -> describe(Optional.ofNullable(list.getSelectedValue())));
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

    private void describe(Optional<Entry> entry) {
        description.setText(entry.map(Entry::description).orElse("Nothing matches."));
        Optional<BufferedImage> picture = entry.flatMap(chosen -> Pictures.decoded(chosen.thumbnail()));
        thumbnail.setVisible(picture.isPresent());
        picture.ifPresent(image -> thumbnail.setIcon(new ImageIcon(
                image.getScaledInstance(UIScale.scale(102), UIScale.scale(64), BufferedImage.SCALE_SMOOTH))));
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
            chosen.action().accept(field.getText());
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
