package frond.app.window;

import frond.engine.message.BadInputException;
import frond.headless.export.ExportSettings;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;

/** A picture's size in pixels and in print. Whichever the user set last stays when the resolution changes. */
final class SizeFields {
    final JSpinner width;
    final JSpinner height;
    final JComboBox<String> print = new JComboBox<>(PrintSize.USUAL.toArray(String[]::new));

    private final Consumer<String> onRefusal;
    private Optional<PrintSize> chosen = Optional.empty();
    private double dpi = 1;
    private boolean showing;

    /** {@code onPrint} hears that a print size was chosen, and {@code onRefusal} why one cannot be had, or else the empty string. */
    SizeFields(Runnable onChange, Runnable onPrint, Consumer<String> onRefusal) {
        this.onRefusal = onRefusal;
        width = spinner(1, ExportSettings.MOST_PIXELS_A_SIDE);
        height = spinner(1, ExportSettings.MOST_PIXELS_A_SIDE);
        Stream.of(width, height)
                .forEach(side -> side.addChangeListener(event -> {
                    if (!showing) {
                        chosen = Optional.empty();
                        show();
                    }
                    onChange.run();
                }));
        print.setName("print size");
        print.setEditable(true);
        print.setMaximumRowCount(PrintSize.USUAL.size());
        print.addActionListener(event -> {
            String typed = String.valueOf(print.getSelectedItem());
            if (!showing && !typed.equals(inPrint().toString())) {
                try {
                    chosen = Optional.of(PrintSize.parse(typed));
                    onPrint.run();
                    show();
                } catch (BadInputException e) {
                    show();
                    onRefusal.accept(e.getMessage());
                }
            }
        });
    }

    void set(int across, int up) {
        width.setValue(Math.max(1, Math.min(ExportSettings.MOST_PIXELS_A_SIDE, across)));
        height.setValue(Math.max(1, Math.min(ExportSettings.MOST_PIXELS_A_SIDE, up)));
    }

    void setDpi(double other) {
        dpi = other;
        show();
    }

    double aspect() {
        return number(width) / (double) number(height);
    }

    static int number(JSpinner spinner) {
        return (Integer) spinner.getValue();
    }

    static JSpinner spinner(int value, int most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(Math.max(1, Math.min(most, value)), 1, most, 1));
        JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0");
        ((javax.swing.text.DefaultFormatter) editor.getTextField().getFormatter()).setCommitsOnValidEdit(true);
        spinner.setEditor(editor);
        return spinner;
    }

    private PrintSize inPrint() {
        return new PrintSize(number(width) / dpi, number(height) / dpi);
    }

    private void show() {
        showing = true;
        Optional<PrintSize> possible =
                chosen.filter(size -> dpi * Math.max(size.width(), size.height()) <= ExportSettings.MOST_PIXELS_A_SIDE);
        possible.ifPresent(size -> {
            width.setValue((int) Math.max(1, Math.round(dpi * size.width())));
            height.setValue((int) Math.max(1, Math.round(dpi * size.height())));
        });
        onRefusal.accept(
                possible.equals(chosen) ? "" : "That print needs more than 32,768 pixels a side. Lower the DPI.");
        print.setSelectedItem(inPrint().toString());
        showing = false;
    }
}
