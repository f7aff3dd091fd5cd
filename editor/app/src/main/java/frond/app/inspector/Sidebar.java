package frond.app.inspector;

import frond.app.look.Controls;
import frond.app.look.ThemeColor;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.app.sheet.Thumbnails;
import frond.engine.edit.History;
import java.awt.Insets;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.border.MatteBorder;
import net.miginfocom.swing.MigLayout;

/** The right of the window: the panel of pinned inputs and the snapshots, which stay in sight, above the page of the selection. */
public final class Sidebar extends JPanel {
    private final transient Session session;
    private final transient Evaluation evaluation;
    private final JScrollPane panel = Controls.scrolling(new JPanel());
    private final JScrollPane shelf = Controls.scrolling(new JPanel());
    private final transient Map<History.Snapshot, BufferedImage> pictures = new WeakHashMap<>();
    private final transient Set<History.Snapshot> drawn = Collections.newSetFromMap(new WeakHashMap<>());
    private transient List<?> panelOf = List.of();
    private transient List<?> shelfOf = List.of();

    public Sidebar(Session session, Evaluation evaluation, Inspector inspector) {
        super(new MigLayout("insets 0, gap 0, wrap, hidemode 3", "[grow,fill]"));
        this.session = session;
        this.evaluation = evaluation;
        add(panel, "wmin 0, hmin 0, hmax 38%, shrinky 0");
        add(inspector, "push, grow, h 100:100:");
        add(shelf, "wmin 0, hmin 0, hmax 28%, shrinky 0");
        Event.listen(this::refresh, session.documentChanged(), session.timeChanged());
        UIManager.addPropertyChangeListener(event -> SwingUtilities.invokeLater(this::refresh));
    }

    private void refresh() {
        List<PanelPage.Pin> pins = PanelPage.pins(session.wholePlan());
        List<?> panelNow = List.of(pins, session.asSaved().folder(), UIManager.getLookAndFeel());
        show(
                panel,
                !pins.isEmpty(),
                !panelNow.equals(panelOf),
                () -> new PanelPage(session, pins),
                new Insets(0, 0, 1, 0));
        panelOf = panelNow;

        List<History.Snapshot> snapshots = session.history().snapshots();
        List<?> shelfNow = List.of(snapshots, UIManager.getLookAndFeel());
        show(
                shelf,
                !snapshots.isEmpty(),
                !shelfNow.equals(shelfOf),
                () -> new SnapshotsPage(session, snapshots, pictures),
                new Insets(1, 0, 0, 0));
        shelfOf = shelfNow;
        snapshots.stream().filter(drawn::add).forEach(this::draw);
    }

    private void show(JScrollPane pane, boolean visible, boolean changed, Supplier<Page> page, Insets line) {
        if (changed) {
            pane.setViewportView(page.get());
            pane.setBorder(new MatteBorder(line, ThemeColor.LINE.color()));
            pane.setVisible(visible);
            revalidate();
        }
        ((Page) pane.getViewport().getView()).refresh();
    }

    private void draw(History.Snapshot snapshot) {
        Thumbnails thumbnails = new Thumbnails(evaluation.evaluator(), session.planner(), session.moment(), 1);
        thumbnails.draw(
                List.of(snapshot.document().withCamera(session.views().camera())),
                (index, picture, failure) -> SwingUtilities.invokeLater(() -> {
                    thumbnails.close();
                    picture.ifPresent(image -> pictures.put(snapshot, image));
                    refresh();
                }));
    }
}
