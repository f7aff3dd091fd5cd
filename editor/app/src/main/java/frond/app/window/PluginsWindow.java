package frond.app.window;

import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.ThemeColor;
import frond.app.session.Event;
import frond.app.session.LivePlugins;
import frond.engine.catalog.Catalog;
import frond.engine.message.Words;
import frond.engine.plugin.JarListing;
import frond.engine.plugin.PluginStatus;
import frond.headless.install.Installation;
import java.awt.Window;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** Each plugin with its state, its nodes and its switch, and a way to install another. */
final class PluginsWindow {
    private static final int TEXT_WIDTH = 500;

    private final LivePlugins live;
    private final JPanel list = new JPanel(new MigLayout("insets 0 22 6 22, wrap, fillx, gapy 0", "[fill]"));

    private PluginsWindow(LivePlugins live) {
        this.live = live;
    }

    static void open(Window owner, LivePlugins live) {
        PluginsWindow window = new PluginsWindow(live);
        JPanel content = new JPanel(new MigLayout("fill, insets 0, gap 0", "[grow,fill][]", "[grow,fill][][]"));
        JDialog dialog = Dialogs.dialog(owner, "Plugins", content);
        JScrollPane scroll = Controls.scrolling(window.list);
        scroll.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        content.add(scroll, "span, w " + (TEXT_WIDTH + 220) + ", h 200:560:, wrap");
        content.add(new JSeparator(), "span, growx, wrap");
        content.add(
                Controls.small("Drop a jar here to install it. " + Installation.RIGHTS, ThemeColor.MUTED),
                "gap 22 12 12 12, wmin 0");
        Runnable install = () -> new PromptDialogs(owner)
                .fileToOpen(Path.of("").toAbsolutePath(), List.of("jar"))
                .ifPresent(live::install);
        content.add(Controls.primary(Controls.button("Install…", install)), "gap 0 22 12 12");
        dialog.getRootPane().setTransferHandler(new FileDrop(live::install));
        window.fill();
        Runnable refill = window::fill;
        Event.listen(refill, live.changed());
        Dialogs.show(dialog);
        live.changed().forget(refill);
    }

    /** What needs attention comes first, and what came with Frond last. */
    private void fill() {
        list.removeAll();
        live.plugins().statuses().stream()
                .sorted(Comparator.comparing(PluginStatus::hasFailed, Comparator.reverseOrder())
                        .thenComparing(status -> status.jar().place(), Comparator.reverseOrder()))
                .forEach(status -> {
                    list.add(row(status));
                    list.add(new JSeparator());
                });
        list.revalidate();
        list.repaint();
    }

    private JPanel row(PluginStatus status) {
        JPanel row = new JPanel(
                new MigLayout("insets 12 0 12 0, fillx, gapy 3", "[" + TEXT_WIDTH + "!]push[right]", "[top]"));

        JPanel words = new JPanel(new MigLayout("insets 0, wrap, gap 10 3", "[" + TEXT_WIDTH + "!]"));
        words.add(Controls.title(Words.brief(status.id())), "split 3, wmin 0, aligny baseline");
        String origin = status.version() + "  " + Words.lowerCase(status.jar().place());
        words.add(Controls.small(Words.brief(origin).strip(), ThemeColor.MUTED), "aligny baseline");
        words.add(Controls.small(Words.lowerCase(status.state()), color(status)), "aligny baseline");
        Catalog catalog = live.plugins().catalog();
        String titles = catalog.nodesOf(status.id()).stream()
                .map(type -> type.declaration().title())
                .collect(Collectors.joining(", "));
        String nodes = status.isRunning() ? (catalog.summary(status.id()) + "\n" + titles).strip() : "";
        addText(words, status.description(), ThemeColor.TEXT);
        boolean stale = status.state() == PluginStatus.State.STALE;
        addText(words, stale ? status.warning().orElseThrow() : status.reason(), color(status));
        addText(words, nodes, ThemeColor.MUTED);
        row.add(words);
        row.add(controls(status));
        row.setToolTipText(Controls.plain(status.jar().file().toString()));
        return row;
    }

    private JPanel controls(PluginStatus status) {
        JPanel controls = new JPanel(new MigLayout("insets 0, wrap, gapy 4", "[right]"));
        if (!status.version().isEmpty() && status.state() != PluginStatus.State.REPLACED) {
            JCheckBox enabled = new JCheckBox("Enabled", status.state() != PluginStatus.State.DISABLED);
            enabled.setName("enable " + status.id());
            enabled.addActionListener(event -> live.setEnabled(status.id(), enabled.isSelected()));
            controls.add(enabled);
        }
        if (status.jar().place() == JarListing.Place.INSTALLED) {
            JButton remove = Controls.button("Remove…", () -> live.remove(status));
            remove.setName("remove " + status.id());
            controls.add(remove);
        }
        return controls;
    }

    private static void addText(JPanel words, String text, ThemeColor color) {
        if (!text.isEmpty()) {
            words.add(Controls.paragraph(text, color, TEXT_WIDTH), "growx, wmin 0");
        }
    }

    private static ThemeColor color(PluginStatus status) {
        return switch (status.state()) {
            case RUNNING -> ThemeColor.ACCENT;
            case STALE -> ThemeColor.WARNING;
            case FAILED -> ThemeColor.ERROR;
            case DISABLED, REPLACED -> ThemeColor.MUTED;
        };
    }
}
