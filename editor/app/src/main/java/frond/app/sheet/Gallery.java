package frond.app.sheet;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.Icons;
import frond.app.look.Pictures;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Example;
import java.awt.Dimension;
import java.awt.Window;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The examples of all plugins, under their headings, to choose from by their pictures. */
public final class Gallery {
    private static final int COLUMNS = 4;

    private final Catalog catalog;
    private final Consumer<Example> chosen;
    private final JPanel shelves = new JPanel(new MigLayout("insets 0, wrap, gapy 2"));
    private final Map<Example, ThumbnailGrid.Tile> tiles = new HashMap<>();

    private Gallery(Catalog catalog, Consumer<Example> chosen) {
        this.catalog = catalog;
        this.chosen = chosen;
    }

    public static void open(Window owner, Catalog catalog, Consumer<String> chosen) {
        JPanel content = new JPanel(new MigLayout("fill, insets 14 10 10 2", "[][grow]", "[][grow,fill]"));
        JDialog dialog = Dialogs.dialog(owner, "Examples", content);
        Gallery gallery = new Gallery(catalog, example -> {
            dialog.dispose();
            chosen.accept(example.name());
        });
        JTextField filter = new JTextField();
        filter.setName("filter");
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Filter, and Enter opens the first");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH.in(ThemeColor.MUTED));
        Typing.onTyping(filter, () -> gallery.fill(filter.getText()));
        filter.addActionListener(event -> shown(catalog, filter.getText()).values().stream()
                .flatMap(List::stream)
                .findFirst()
                .ifPresent(gallery.chosen));
        gallery.fill("");
        JScrollPane scroll = Controls.scrolling(gallery.shelves);
        scroll.getVerticalScrollBar().setUnitIncrement(UIScale.scale(24));
        content.add(filter, "w 280, gapleft 8");
        content.add(
                Controls.label("An example opens as a copy: change it as you like.", ThemeColor.MUTED),
                "gapleft 9, wrap");
        content.add(scroll, "span, grow, w 980, h 200:720:");
        Dialogs.show(dialog);
    }

    /** By their headings. The short lists come first, so that a long one buries none. */
    static Map<String, List<Example>> matching(Catalog catalog, String query) {
        Function<Example, String> heading = example ->
                requireNonNull(catalog.registries().get(example.plugin())).examplesHeading();
        Map<String, Long> sizes =
                catalog.examples().values().stream().collect(Collectors.groupingBy(heading, Collectors.counting()));
        return catalog.examples().values().stream()
                .filter(example -> Stream.of(query.toLowerCase(Locale.ROOT).split("\\s+", -1))
                        .allMatch(String.join(" ", example.title(), example.doc(), heading.apply(example))
                                .toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(example -> sizes.getOrDefault(heading.apply(example), 0L)))
                .collect(Collectors.groupingBy(heading, LinkedHashMap::new, Collectors.toList()));
    }

    /** Two rows: each heading's first example, and then its second. */
    static List<Example> highlights(Catalog catalog) {
        List<List<Example>> shelves = matching(catalog, "").values().stream()
                .sorted(Comparator.comparing(examples -> -examples.size()))
                .toList();
        return Stream.of(0, 1)
                .flatMap(place -> shelves.stream()
                        .flatMap(examples -> examples.stream().skip(place).limit(1)))
                .limit(2 * COLUMNS)
                .toList();
    }

    /** By their headings, after the highlights if nothing has been typed. */
    private static Map<String, List<Example>> shown(Catalog catalog, String query) {
        Map<String, List<Example>> shown = new LinkedHashMap<>();
        if (query.isBlank() && !catalog.examples().isEmpty()) {
            shown.put("Highlights", highlights(catalog));
        }
        shown.putAll(matching(catalog, query));
        return shown;
    }

    private void fill(String query) {
        shelves.removeAll();
        shown(catalog, query).forEach((heading, examples) -> {
            ThumbnailGrid grid = new ThumbnailGrid(2, index -> chosen.accept(examples.get(index)));
            examples.forEach(example -> grid.tiles()
                    .addElement(tiles.computeIfAbsent(
                            example,
                            absent -> new ThumbnailGrid.Tile(
                                    example.title(),
                                    example.doc(),
                                    Pictures.decoded(example.thumbnail()),
                                    "No picture",
                                    false))));
            grid.setPreferredSize(new Dimension(
                    COLUMNS * grid.getFixedCellWidth(),
                    (examples.size() + COLUMNS - 1) / COLUMNS * grid.getFixedCellHeight()));
            shelves.add(Controls.title(heading), "gap 8 0 10 0");
            shelves.add(grid);
        });
        if (shelves.getComponentCount() == 0) {
            shelves.add(Controls.label("Nothing matches.", ThemeColor.MUTED), "gap 8 0 10 0");
        }
        shelves.revalidate();
        shelves.repaint();
    }
}
