package frond.app.widget;

import javax.swing.JComponent;

/** Shows one value and lets the user change it. Changes go to an {@link Editing}, and come back through {@link #show}. */
public interface Widget<T> {
    JComponent component();

    void show(T value);

    /** Whether it needs the whole width, below its label. */
    default boolean isWide() {
        return false;
    }

    /** Starts editing, as a click on the value would. */
    default void begin() {
        component().requestFocusInWindow();
    }

    /** Marks the line at fault, from 1, or with 0 none. */
    default void markLine(int line) {}
}
