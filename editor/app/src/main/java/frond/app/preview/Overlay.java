package frond.app.preview;

import com.formdev.flatlaf.util.UIScale;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.handle.Knob;
import frond.app.handle.KnobPainter;
import frond.app.look.Controls;
import frond.app.look.NodeMessage;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.engine.message.Words;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** What floats over the picture. */
final class Overlay extends JPanel {
    private final JPanel caption = Controls.pill("insets 5 12 5 12, gap 10");
    private final JLabel title = Controls.styled(new JLabel(), "font: $semibold.font");
    private final JLabel figures = Controls.small("", ThemeColor.MUTED);
    private final JPanel banner = Controls.pill("insets 8 14 8 14, gap 12, hidemode 3");
    private final JTextArea message = Controls.paragraph("", ThemeColor.TEXT);
    private final JPanel valuePanel = Controls.pill("insets 8 14 8 14");
    private final JTextArea values = Controls.styled(
            Controls.paragraph("", ThemeColor.TEXT),
            "font: +5 $monospaced.font; inactiveBackground: #00000000; foreground: $Frond.text");
    private final JButton resume;
    private transient Optional<ScaleFigure> figure = Optional.empty();
    private transient Optional<NodeMessage> nodeMessage = Optional.empty();
    private transient OptionalDouble crop = OptionalDouble.empty();
    private transient List<Knob> knobs = List.of();
    private transient Optional<Camera> camera = Optional.empty();
    private transient Optional<Vec3> highlighted = Optional.empty();
    private double progress = 1;

    Overlay(Runnable frame, Runnable toggleFlat, Runnable export, Runnable resumeEvaluation) {
        super(new MigLayout("fill, insets 10 12 14 12", "[grow][]", "[top][grow,bottom]"));
        setOpaque(false);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        caption.add(title, "wmin 0");
        caption.add(figures, "wmin 0");
        JPanel buttons = Controls.pill("insets 3, gap 2");
        buttons.add(Controls.quiet(Controls.button("Frame", frame)));
        buttons.add(Controls.quiet(Controls.button("Flat / 3D", toggleFlat)));
        buttons.add(Controls.primary(Controls.button("Export…", export)));
        resume = Controls.primary(Controls.button("Resume", resumeEvaluation));
        message.setName("preview-message");
        banner.add(message, "growx, pushx, wmin 0");
        banner.add(resume);
        banner.setVisible(false);
        add(caption, "wmin 0");
        add(buttons, "wrap");
        values.setName("preview-values");
        values.setWrapStyleWord(false);
        valuePanel.add(values, "growx, pushx, wmin 0");
        valuePanel.setVisible(false);
        add(valuePanel, "pos 12 52, wmin 0");
        add(banner, "span, center, wmin 0");
    }

    /** Takes a title and then some figures for the corner, and how far the picture has come. */
    void show(List<String> words, Optional<NodeMessage> newer, boolean paused, double done) {
        caption.setVisible(!words.isEmpty());
        title.setText(Controls.plain(Words.brief(words.isEmpty() ? "" : words.get(0))));
        figures.setText(words.stream().skip(1).map(figure -> "·   " + figure).collect(Collectors.joining("   ")));
        resume.setVisible(paused);
        if (!newer.equals(nodeMessage)) {
            nodeMessage = newer;
            banner.setVisible(newer.isPresent());
            newer.ifPresent(this::say);
        }
        progress = done;
    }

    void showKnobs(List<Knob> others, Camera seenThrough) {
        if (!(knobs.isEmpty() && others.isEmpty())) {
            repaint();
        }
        knobs = others;
        camera = Optional.of(seenThrough);
    }

    void highlight(Optional<Vec3> knob) {
        if (!knob.equals(highlighted)) {
            highlighted = knob;
            repaint();
        }
    }

    void showValues(String text) {
        if (!text.equals(values.getText())) {
            values.setText(text);
            valuePanel.setVisible(!text.isEmpty());
            int width = text.lines()
                            .mapToInt(values.getFontMetrics(values.getFont())::stringWidth)
                            .max()
                            .orElse(0)
                    + 8;
            values.setSize(Math.min(width, Math.max(100, getWidth() - UIScale.scale(60))), Short.MAX_VALUE);
            valuePanel.revalidate();
        }
    }

    void showFigure(Optional<ScaleFigure> other) {
        if (!other.equals(figure)) {
            figure = other;
            repaint();
        }
    }

    void showCrop(OptionalDouble aspect) {
        crop = aspect;
        repaint();
    }

    private void say(NodeMessage shown) {
        Controls.styled(
                message,
                "inactiveBackground: #00000000; foreground: " + shown.color().reference());
        message.setText(shown.message());
        int width = Math.min(
                UIScale.scale(520), message.getFontMetrics(message.getFont()).stringWidth(shown.message()) + 8);
        message.setSize(width, Short.MAX_VALUE);
        banner.revalidate();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        crop.ifPresent(aspect -> {
            int bar = (int) Math.max(0, (getWidth() - aspect * getHeight()) / 2);
            graphics.setColor(ThemeColor.MUTED.color(0.6));
            graphics.fillRect(0, 0, bar, getHeight());
            graphics.fillRect(getWidth() - bar, 0, bar, getHeight());
        });
        camera.ifPresent(seenThrough -> {
            Graphics2D smooth = Paints.smooth(graphics);
            figure.ifPresent(person -> person.paint(smooth, getSize()));
            new KnobPainter(smooth, seenThrough, getSize()).paint(knobs, highlighted);
            smooth.dispose();
        });
        if (progress < 1) {
            graphics.setColor(ThemeColor.ACCENT.color());
            graphics.fillRect(0, getHeight() - UIScale.scale(2), (int) (getWidth() * progress), UIScale.scale(2));
        }
    }
}
