package frond.engine.run;

import frond.api.NodeException;

/** A stream failed while it was being drawn, long after the node that made it had finished. */
public final class StreamException extends NodeException {
    private final transient Report.Fault fault;

    StreamException(Report.Fault fault, Throwable cause) {
        super(fault.describe());
        this.fault = fault;
        initCause(cause);
    }

    public Report.Fault fault() {
        return fault;
    }
}
