package frond.app.window;

import com.fasterxml.jackson.databind.JsonNode;
import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Event;
import frond.app.session.Preferences;
import frond.app.session.Session;
import frond.app.widget.Editing;
import frond.app.widget.Widget;
import frond.app.widget.WidgetTable;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Declaration;
import frond.engine.catalog.InputPort;
import frond.engine.file.FileNames;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.headless.export.ExportSettings;
import frond.headless.export.FormatType;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import net.miginfocom.swing.MigLayout;

/** What File > Export asks: a format with its own options, a size, and any variants or frames. It keeps its answers. */
final class ExportForm {
    private static final int TEXT_WIDTH = 400;
    private static final int PRINT_DPI = 300;
    private static final String COLUMNS = "[90!][grow,fill]";

    private final Map<String, FormatType> formats;
    private final Consumer<OptionalDouble> onAspect;
    private final Catalog catalog;
    private final Preferences preferences;
    private final JPanel panel = new JPanel(new MigLayout("insets 4 0 0 14, wrap 2, gapy 6, hidemode 3", COLUMNS));
    private final JComboBox<String> choice;
    private final SizeFields size;
    private final JSpinner fps = SizeFields.spinner(ExportSettings.USUAL_FPS, ExportSettings.MOST_FPS);
    private final JCheckBox numbered = new JCheckBox("A numbered file for each frame");
    private final JTextField frames = textField("all, or a part such as 0..49");
    private final JTextField each = textField("none, or such as trunk.seed=1..20");

    /** The inspector's widgets edit a document, so the options are kept in one of their own. */
    private final Session options = new Session(Catalog.EMPTY);

    private final Map<InputPort, Widget<JsonNode>> widgets = new LinkedHashMap<>();
    private final JLabel refusal = Controls.small("", ThemeColor.ERROR);
    private final JPanel timeline = new JPanel(new MigLayout("insets 0, wrap 2, gapy 6", COLUMNS));

    /** What the size is remembered under. */
    private String sized = "";

    private final SvgPreview paper;

    ExportForm(Catalog catalog, Preferences preferences, Consumer<OptionalDouble> onAspect, SvgPreview paper) {
        this.paper = paper;
        this.onAspect = onAspect;
        this.catalog = catalog;
        this.preferences = preferences;
        formats = FormatType.all(catalog);
        choice = new JComboBox<>(formats.entrySet().stream()
                .map(format -> Controls.plain(format.getValue().declaration().title() + " (." + format.getKey() + ")"))
                .toArray(String[]::new));
        size = new SizeFields(this::tellAspect, this::raiseDpi, message -> refusal.setText(Controls.plain(message)));
        choice.setMaximumRowCount(16);
        choice.setSelectedIndex(Math.max(
                0,
                List.copyOf(formats.keySet())
                        .indexOf(preferences.get("exportFormat").orElse(""))));
        Event.listen(this::showOptions, options.documentChanged());
        options.onMessage(message -> refusal.setText(Controls.plain(message)));
        choice.addActionListener(event -> {
            recallSize();
            fill();
        });
        choice.addPopupMenuListener(new PopupMenuListener() {
            @Override
            public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

            @Override
            public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
                SwingUtilities.invokeLater(ExportForm.this::fitDialog);
            }

            @Override
            public void popupMenuCanceled(PopupMenuEvent event) {}
        });
        Typing.onTyping(each, this::enableTimeline);
        numbered.addActionListener(event -> enableTimeline());

        row(panel, "Format", choice);
        row(timeline, "Timeline", numbered);
        row(timeline, "Frames", frames);
        row(timeline, "Frame rate", fps);
        recallSize();
        fill();
    }

    boolean isFor(Catalog other) {
        return catalog.exporters().equals(other.exporters());
    }

    /** Takes whether the picture changes along the timeline. */
    JComponent component(boolean timed) {
        timeline.setVisible(timed);
        enableTimeline();
        tellAspect();
        JScrollPane scroll = Controls.scrolling(panel);
        scroll.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        // It may shrink to what the screen leaves beside the dialog's buttons.
        scroll.setMinimumSize(new Dimension());
        return scroll;
    }

    /** The chosen one, and then the others, which a user may still type. */
    List<String> extensions() {
        return Stream.concat(Stream.of(extension()), formats.keySet().stream()).toList();
    }

    /** Films have a size of their own, so that a poster's does not start a huge one. */
    private void recallSize() {
        String wanted = format().isFilm() ? "film" : "export";
        if (!wanted.equals(sized)) {
            sized = wanted;
            size.set(
                    preferences.number(sized + "Width", format().isFilm() ? 1280 : 1920),
                    preferences.number(sized + "Height", format().isFilm() ? 720 : 1080));
        }
    }

    private void tellAspect() {
        onAspect.accept(usesPixels() ? OptionalDouble.of(size.aspect()) : OptionalDouble.empty());
    }

    private boolean usesPixels() {
        return format().declaration().info().usesPixels();
    }

    private Optional<InputPort> dpi() {
        return format().declaration().input("dpi").filter(port -> port.type() == Double.class);
    }

    /** A screen's resolution is too coarse for paper. */
    private void raiseDpi() {
        dpi().filter(port -> port.initial().equals(Optional.of(value(port))))
                .ifPresent(port -> options.editDocument(
                        "", document -> document.withExtra(key(port), Optional.of(Json.number(PRINT_DPI)))));
    }

    private void showOptions() {
        widgets.forEach((port, widget) -> widget.show(value(port)));
        dpi().ifPresent(port -> size.setDpi(value(port).doubleValue()));
        paper.follow(typedOptions());
    }

    private Map<String, String> typedOptions() {
        Map<String, String> typed = new LinkedHashMap<>();
        widgets.keySet()
                .forEach(port ->
                        typed.put(port.name(), port.literal().orElseThrow().text(port.read(value(port)))));
        return typed;
    }

    private FormatType format() {
        return List.copyOf(formats.values()).get(choice.getSelectedIndex());
    }

    private String extension() {
        return format().extension();
    }

    /** Several files get a blank in their name, if the user has left none. A format that has no pixels gets the preview's shape. */
    ExportSettings settings(Path file, double seconds, Dimension preview) {
        Map<String, Object> answers = new HashMap<>(Map.of(
                sized + "Width",
                size.width.getValue(),
                sized + "Height",
                size.height.getValue(),
                "exportFormat",
                formats.containsKey(FileNames.extension(file)) ? FileNames.extension(file) : extension()));
        widgets.keySet().forEach(port -> answers.put(key(port), value(port)));
        preferences.put(answers);
        boolean pixels = formats.getOrDefault(FileNames.extension(file), format())
                .declaration()
                .info()
                .usesPixels();
        boolean several = !each.getText().isBlank() || (numbered.isSelected() && numbered.isEnabled());
        Map<String, String> typed = FileNames.extension(file).equals(extension()) ? typedOptions() : Map.of();
        String name = FileNames.baseName(file);
        Path target = several && !name.contains(ExportSettings.BLANK)
                ? file.resolveSibling(name + "-" + ExportSettings.BLANK + "." + FileNames.extension(file))
                : file;
        return new ExportSettings(
                target,
                pixels ? SizeFields.number(size.width) : Math.max(1, preview.width),
                pixels ? SizeFields.number(size.height) : Math.max(1, preview.height),
                typed,
                text(each).stream().toList(),
                seconds,
                SizeFields.number(fps),
                text(frames));
    }

    private void fill() {
        Declaration format = format().declaration();
        // The format's own row stays, so that its list stays open while the user types a name.
        Stream.of(panel.getComponents()).skip(2).forEach(panel::remove);
        widgets.clear();
        addDoc(format.info().doc());
        if (extension().equals("svg")) {
            panel.add(paper, "span, center");
        }
        for (InputPort port : format.inputs()) {
            row(panel, port.label(), option(port));
            addDoc(port.spec().doc());
        }
        if (usesPixels()) {
            panel.add(new JLabel("Pixels"));
            panel.add(size.width, "split 3, sg side");
            panel.add(new JLabel("×"), "growx 0");
            panel.add(size.height, "sg side");
            dpi().ifPresent(any -> row(panel, "Print size", size.print));
            addDoc("A picture keeps the view's height. What a narrower one leaves out is shaded.");
        }
        row(panel, "Variants", each);
        panel.add(timeline, "span, growx");
        panel.add(refusal, "span, wmin 0, wmax " + TEXT_WIDTH + ", h 16!");
        panel.revalidate();
        panel.repaint();
        enableTimeline();
        showOptions();
        tellAspect();
        fitDialog();
        choice.requestFocusInWindow();
    }

    /** Moving the dialog would close an open list, and the user's Enter would then start the export. */
    private void fitDialog() {
        if (!choice.isPopupVisible() && SwingUtilities.getWindowAncestor(panel) instanceof JDialog dialog) {
            Dialogs.placeBesidePicture(dialog);
        }
    }

    private void enableTimeline() {
        boolean film = format().isFilm();
        numbered.setEnabled(timeline.isVisible() && !film && each.getText().isBlank());
        frames.setEnabled((timeline.isVisible() && film) || (numbered.isEnabled() && numbered.isSelected()));
        // A format without pixels may sample the timeline itself, as an animated glTF file does.
        fps.setEnabled(frames.isEnabled() || (timeline.isVisible() && !usesPixels()));
    }

    private static void row(JPanel rows, String label, JComponent editor) {
        rows.add(Controls.label(label, ThemeColor.TEXT));
        rows.add(editor);
    }

    private void addDoc(String text) {
        panel.add(Controls.paragraph(text, ThemeColor.MUTED, TEXT_WIDTH - 100), "skip, wmin 0, gapbottom 3");
    }

    private JComponent option(InputPort port) {
        Editing<JsonNode> editing =
                new Editing<>(options, "", (document, value) -> document.withExtra(key(port), Optional.of(value)));
        Widget<JsonNode> widget = WidgetTable.of(port, Path.of(""), editing);
        widgets.put(port, widget);
        widget.show(value(port));
        return widget.component();
    }

    private String key(InputPort port) {
        return "export." + extension() + "." + port.name();
    }

    private JsonNode value(InputPort port) {
        return options.document()
                .extra(key(port))
                .or(() -> remembered(port))
                .or(port::initial)
                .orElseThrow();
    }

    /** What a plugin no longer takes is forgotten. */
    private Optional<JsonNode> remembered(InputPort port) {
        try {
            return preferences.get(key(port)).map(Json::parse).map(port::canonical);
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static Optional<String> text(JTextField field) {
        return Optional.of(field.getText()).filter(text -> field.isEnabled() && !text.isBlank());
    }

    private static JTextField textField(String placeholder) {
        JTextField field = new JTextField();
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        return field;
    }
}
