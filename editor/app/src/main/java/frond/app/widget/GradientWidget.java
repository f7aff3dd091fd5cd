package frond.app.widget;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.app.gradient.GradientFile;
import frond.app.gradient.GradientPresets;
import frond.app.look.Controls;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.engine.message.BadInputException;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import net.miginfocom.swing.MigLayout;

/** A bar with a handle for each stop. A click adds a stop, a drag moves one or pulls it off, a double click recolours it. */
final class GradientWidget implements Widget<Gradient> {
    private static final int MARGIN = 7;
    private static final int PULL_OFF = 30;

    /** With more stops than this, their handles are small. */
    private static final int MANY_STOPS = 20;

    private final PaintedPanel bar = new PaintedPanel(100, 46, this::paint);
    private final JPanel panel = new JPanel(new MigLayout("insets 0, fillx, gap 2"));
    private final ColorPicker picker;
    private Gradient value = Gradient.of(Color.BLACK);
    private int chosen;

    GradientWidget(Path folder, Editing<Gradient> editing) {
        JButton presets = Controls.quiet(new JButton("Presets"));
        presets.addActionListener(event -> presets(editing).show(presets, 0, presets.getHeight()));
        panel.setOpaque(false);
        bar.setInheritsPopupMenu(true);
        panel.add(bar, "span, growx, wrap");
        panel.add(presets, "split");
        panel.add(Controls.quiet(Controls.button("Reverse", () -> editing.set(reversed()))));
        panel.add(Controls.quiet(Controls.button("From a file…", () -> load(folder, editing))));
        picker = new ColorPicker(editing.through(this::recolored));
        bar.setToolTipText("Click to add a colour, double-click to change it, drag to move it or pull it off.");
        editing.draggable(bar, this::beginDrag);
        bar.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2 && SwingUtilities.isLeftMouseButton(event)) {
                    chosen = nearest(event.getX());
                    picker.show(value.stops().get(chosen).color());
                    picker.popUp(bar);
                }
            }
        });
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public boolean isWide() {
        return true;
    }

    @Override
    public void show(Gradient newer) {
        value = newer;
        chosen = Math.min(chosen, newer.stops().size() - 1);
        picker.show(newer.stops().get(chosen).color());
        bar.repaint();
    }

    private Optional<Function<MouseEvent, Gradient>> beginDrag(MouseEvent press) {
        List<Gradient.Stop> others = new ArrayList<>(value.stops());
        int nearest = nearest(press.getX());
        boolean onStop = Math.abs(x(others.get(nearest)) - press.getX()) <= MARGIN;
        double pressed = PaintedPanel.snapped((press.getX() - MARGIN) / width());
        Gradient.Stop held = onStop ? others.remove(nearest) : new Gradient.Stop(pressed, value.at(pressed));
        return Optional.of(event -> {
            List<Gradient.Stop> stops = new ArrayList<>(others);
            if (others.isEmpty() || Math.abs(event.getY() - press.getY()) < UIScale.scale(PULL_OFF)) {
                int moved = event.getX() - press.getX();
                double position = PaintedPanel.snapped(held.position() + moved / width());
                stops.add(nearest, moved == 0 ? held : new Gradient.Stop(position, held.color()));
            }
            return new Gradient(stops);
        });
    }

    private static JPopupMenu presets(Editing<Gradient> editing) {
        JPopupMenu menu = new JPopupMenu();
        GradientPresets.all().forEach((heading, gradients) -> {
            JMenu group = (JMenu) menu.add(new JMenu(heading));
            group.getPopupMenu().setLayout(new GridLayout(0, 2));
            gradients.forEach((name, gradient) ->
                    group.add(Controls.item(name, () -> editing.set(gradient))).setIcon(swatch(gradient)));
        });
        return menu;
    }

    private static Icon swatch(Gradient gradient) {
        BufferedImage swatch = new BufferedImage(UIScale.scale(84), UIScale.scale(16), BufferedImage.TYPE_INT_ARGB);
        Rectangle box = new Rectangle(swatch.getWidth(), swatch.getHeight());
        Paints.fill(Paints.smooth(swatch.getGraphics()), Paints.rounded(box, 4), Paints.gradient(gradient, box));
        return new ImageIcon(swatch);
    }

    private void load(Path folder, Editing<Gradient> editing) {
        JFileChooser chooser = Controls.fileChooser(folder);
        chooser.setFileFilter(new FileNameExtensionFilter(
                "*.ggr, *.map, *.ugr and images", GradientFile.EXTENSIONS.toArray(String[]::new)));
        try {
            if (chooser.showOpenDialog(panel) == JFileChooser.APPROVE_OPTION) {
                Map<String, Supplier<Gradient>> entries =
                        GradientFile.entries(chooser.getSelectedFile().toPath());
                List<String> names = List.copyOf(entries.keySet());
                int chosen = names.size() == 1 ? 0 : chosen(names);
                if (chosen >= 0) {
                    editing.set(requireNonNull(entries.get(names.get(chosen))).get());
                }
            }
        } catch (BadInputException e) {
            editing.tell(e.getMessage());
        }
    }

    private Gradient reversed() {
        List<Gradient.Stop> stops = new ArrayList<>();
        value.stops()
                .forEach(stop ->
                        stops.add(0, new Gradient.Stop(NumberRange.rounded(1 - stop.position(), 12), stop.color())));
        return new Gradient(stops);
    }

    private Gradient recolored(Color color) {
        List<Gradient.Stop> stops = new ArrayList<>(value.stops());
        stops.set(chosen, new Gradient.Stop(stops.get(chosen).position(), color));
        return new Gradient(stops);
    }

    private int nearest(int x) {
        return IntStream.range(0, value.stops().size())
                .boxed()
                .min(Comparator.comparingDouble(
                        index -> Math.abs(x(value.stops().get(index)) - x)))
                .orElseThrow();
    }

    private double width() {
        return bar.getWidth() - 2.0 * MARGIN;
    }

    private double x(Gradient.Stop stop) {
        return MARGIN + width() * PaintedPanel.clamped(stop.position());
    }

    private void paint(Graphics2D graphics, Rectangle box) {
        Rectangle2D track = new Rectangle2D.Double(MARGIN, 0, width(), box.height);
        Shape shape = Paints.rounded(new Rectangle2D.Double(0.5, 0.5, box.width - 1, box.height - 8.0), 4);
        Paints.fill(graphics, shape, Paints.gradient(value, track));
        Paints.outline(graphics, shape, ThemeColor.LINE.color(), 1);
        boolean many = value.stops().size() > MANY_STOPS;
        for (Gradient.Stop stop : value.stops()) {
            Shape handle = Paints.disc(x(stop), box.height - 7.0, many ? 2 : 5);
            Paints.outline(graphics, handle, ThemeColor.PANEL.color(), many ? 1 : 4);
            Paints.fill(graphics, handle, ThemeColor.of(stop.color()));
            Paints.outline(graphics, handle, ThemeColor.TEXT.color(), many ? 0.4 : 1.4);
        }
    }

    /** The place of the user's choice in a collection, or -1. */
    private int chosen(List<String> names) {
        JList<String> list = new JList<>(names.stream().map(Controls::plain).toArray(String[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(0);
        list.setVisibleRowCount(14);
        int answer = JOptionPane.showConfirmDialog(
                panel,
                new JScrollPane(list),
                "Choose a gradient",
                JOptionPane.OK_CANCEL_OPTION,
                JOptionPane.PLAIN_MESSAGE);
        return answer == JOptionPane.OK_OPTION ? list.getSelectedIndex() : -1;
    }
}
