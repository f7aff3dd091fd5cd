package frond.engine.run;

import frond.api.NodeException;

/** A node is not run, because earlier calls of it have not returned. */
final class StuckException extends NodeException {
    StuckException(String type) {
        super("An earlier call of " + type + " did not stop when asked, and was abandoned."
                + " It runs again when that call returns, or when its plugin is rebuilt.");
    }
}
