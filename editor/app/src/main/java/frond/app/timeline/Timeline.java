package frond.app.timeline;

import com.formdev.flatlaf.FlatClientProperties;
import frond.api.Unit;
import frond.api.value.Moment;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.app.widget.Editing;
import frond.app.widget.NumberRange;
import frond.app.widget.NumberWidget;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JToggleButton;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** The slim bar between the picture and the graph. It shows only while something depends on the time. */
public final class Timeline extends JPanel {
    private static final int STEPS = 10_000;
    private static final int TICK_MILLIS = 16;
    private static final int MOST_ROWS = 4;

    private final transient Session session;
    private final transient Evaluation evaluation;
    private final JButton play;
    private final Icon playIcon = Icons.PLAY.in(ThemeColor.TEXT);
    private final Icon pauseIcon = Icons.PAUSE.in(ThemeColor.TEXT);
    private final JSlider slider = new JSlider(0, STEPS, 0);
    private final JLabel time = Controls.small("", ThemeColor.MUTED);
    private final transient NumberWidget duration;
    private final Timer ticker;
    private final KeyRows keys;
    private final JScrollPane keysPane;
    private int rows = -1;
    private boolean refreshing;
    private boolean scrubbing;

    public Timeline(Session session, Evaluation evaluation, Playback playback) {
        super(new MigLayout(
                "insets 3 8 3 10, fill, gap 6 0, hidemode 3", "[]0[]0[]24[grow,fill][52!,right][58!,fill][]"));
        this.session = session;
        this.evaluation = evaluation;
        ticker = new Timer(TICK_MILLIS, event -> playback.tick());
        play = Icons.PLAY.button("Play or pause (P)", playback::toggle);
        play.setRolloverIcon(null);
        slider.setFocusable(false);
        slider.addChangeListener(event -> scrub());
        duration = durationWidget(session);
        duration.component().setToolTipText("How long the timeline is");
        JToggleButton loop = new JToggleButton(Icons.LOOP.in(ThemeColor.MUTED), playback.isLooping());
        loop.setSelectedIcon(Icons.LOOP.in(ThemeColor.ACCENT));
        loop.setToolTipText("Loop");
        loop.setFocusable(false);
        loop.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        loop.addActionListener(event -> playback.setLooping(loop.isSelected()));
        add(Icons.BACK.button("A frame back (comma)", () -> playback.step(-1)));
        add(play);
        add(Icons.NEXT.button("A frame on (full stop)", () -> playback.step(1)));
        add(slider);
        add(time);
        add(Controls.styled(duration.component(), "font: -1"), "wmin 0");
        add(loop, "wrap");
        keys = new KeyRows(session, slider);
        keysPane = Controls.scrolling(keys);
        keysPane.getVerticalScrollBar().setUnitIncrement(KeyRows.ROW / 3);
        add(keysPane, "span, growx, wmin 0, hmax " + MOST_ROWS * KeyRows.ROW);
        Event.listen(
                this::refresh,
                session.documentChanged(),
                session.timeChanged(),
                session.selectionChanged(),
                evaluation.changed());
    }

    public static NumberWidget durationWidget(Session session) {
        double any = Double.POSITIVE_INFINITY;
        return new NumberWidget(
                new NumberRange(0.1, 86_400, 0.1, any, false, Unit.SECONDS),
                new Editing<>(session, "Change Duration", (document, seconds) -> {
                    if (session.keys().inputs().stream()
                            .flatMap(input -> input.keys().keys().stream())
                            .anyMatch(key -> key.seconds() > seconds)) {
                        session.say(
                                "Some keys now lie after the end of the timeline, and are grey. Drag them back to play them.");
                    }
                    return document.withDuration(seconds);
                }));
    }

    /** A scrub is a gesture, so that the picture keeps up with it and Esc takes it back. */
    private void scrub() {
        if (refreshing) {
            return;
        }
        double seconds = Playback.onAFrame(
                session.moment().duration() * slider.getValue() / STEPS,
                session.moment().duration());
        if (slider.getValueIsAdjusting() && !scrubbing) {
            double before = session.moment().seconds();
            scrubbing = true;
            session.beginGesture(() -> session.setTime(before, false));
        }
        if (!scrubbing || session.isInMotion()) {
            session.setTime(seconds, false);
        }
        if (!slider.getValueIsAdjusting()) {
            scrubbing = false;
            session.endGesture("");
            refresh();
        }
    }

    private void refresh() {
        boolean timed = evaluation.isTimed();
        setVisible(timed);
        if (session.isPlaying() && !timed) {
            session.setTime(session.moment().seconds(), false);
        }
        if (session.isPlaying()) {
            ticker.start();
        } else {
            ticker.stop();
        }
        Moment now = session.moment();
        play.setIcon(session.isPlaying() ? pauseIcon : playIcon);
        time.setText(String.format(Locale.ROOT, "%.2f  /", now.seconds()));
        duration.show(now.duration());
        if (rows != keys.rowCount()) {
            rows = keys.rowCount();
            keysPane.setVisible(rows > 0);
            keys.revalidate();
            revalidate();
        }
        keys.repaint();
        refreshing = true;
        slider.setValue((int) Math.round(STEPS * now.seconds() / now.duration()));
        refreshing = false;
    }
}
