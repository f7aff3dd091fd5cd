package frond.api.formula;

import frond.api.NodeException;

/** A text is not a formula. Catch it to say in which port and line the text stands. */
public final class FormulaException extends NodeException {
    private final int offset;

    FormulaException(int offset, String message) {
        super(message);
        this.offset = offset;
    }

    /** How many characters of the text come before the fault. */
    public int offset() {
        return offset;
    }
}
