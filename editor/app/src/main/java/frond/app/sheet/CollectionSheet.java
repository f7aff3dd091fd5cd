package frond.app.sheet;

import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.session.UserPrompts;
import frond.engine.graph.Document;
import java.awt.Window;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The entries of a collection, such as a pack of flames, as thumbnails. Only those in view are drawn. */
public final class CollectionSheet {
    private final List<String> entries;
    private final Function<String, Document> read;
    private final Thumbnails thumbnails;
    private final BitSet drawn = new BitSet();
    private Optional<UserPrompts.Chosen> chosen = Optional.empty();
    private List<Integer> drawing = List.of();

    public CollectionSheet(List<String> entries, Function<String, Document> read, Thumbnails thumbnails) {
        this.entries = entries;
        this.read = read;
        this.thumbnails = thumbnails;
    }

    public Optional<UserPrompts.Chosen> ask(Window owner, String collection, boolean adds) {
        JPanel content = new JPanel(new MigLayout("fill, insets 14 10 10 2", "[grow][]", "[][grow,fill]"));
        JDialog dialog = Dialogs.dialog(owner, "Choose an entry", content);
        JCheckBox joins = new JCheckBox("Add to the present graph", adds);
        ThumbnailGrid grid = new ThumbnailGrid(0, index -> {
            chosen = Optional.of(new UserPrompts.Chosen(entries.get(index), joins.isSelected()));
            dialog.dispose();
        });
        grid.tiles()
                .addAll(entries.stream()
                        .map(entry -> new ThumbnailGrid.Tile(entry, "", Optional.empty(), "", false))
                        .toList());
        grid.setSelectedIndex(0);
        JScrollPane scroll = grid.scrolling(4, Math.min(2.6, Math.ceil(entries.size() / 4.0)));
        scroll.getViewport().addChangeListener(event -> drawVisible(grid));
        content.add(Controls.title(collection + " holds " + entries.size() + " entries."), "gapleft 8, wmin 0");
        joins.setFocusable(false);
        content.add(joins, "gapright 14, wrap");
        content.add(scroll, "span, grow");
        Dialogs.show(dialog);
        return chosen;
    }

    private void drawVisible(ThumbnailGrid grid) {
        List<Integer> missing = IntStream.rangeClosed(
                        Math.max(0, grid.getFirstVisibleIndex()), grid.getLastVisibleIndex())
                .filter(index -> !drawn.get(index))
                .boxed()
                .toList();
        if (drawing.containsAll(missing)) {
            return;
        }
        drawing = missing;
        thumbnails.draw(
                missing.size(),
                place -> read.apply(entries.get(missing.get(place))),
                (place, picture, failure) -> SwingUtilities.invokeLater(() -> {
                    int index = missing.get(place);
                    drawn.set(index);
                    grid.tiles().set(index, new ThumbnailGrid.Tile(entries.get(index), "", picture, failure, false));
                }));
    }
}
