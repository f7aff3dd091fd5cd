package frond.app.window;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.InvocationEvent;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Holds clicks and keys back while a change of focus is still in the event queue. Otherwise, when input piles up on a busy machine,
 * the next click is handled before the keys of the last field, and a typed value lands in the wrong field.
 */
final class OrderedInput extends EventQueue {
    private final Deque<AWTEvent> held = new ArrayDeque<>();

    @Override
    protected void dispatchEvent(AWTEvent event) {
        if (event instanceof InputEvent) {
            held.add(event);
        } else {
            super.dispatchEvent(event);
        }
        while (!held.isEmpty() && !isFocusChanging()) {
            super.dispatchEvent(held.remove());
        }
    }

    private boolean isFocusChanging() {
        // The toolkit keeps its own events aside until something is posted. This event also lets the held input go on
        // later.
        postEvent(new InvocationEvent(this, () -> {}));
        return peekEvent(FocusEvent.FOCUS_GAINED) != null;
    }
}
