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

    /** The same fault, at its line and column of the text that an input holds. */
    public NodeException in(String port, String text) {
        String before = text.substring(0, offset());
        return new NodeException(
                port,
                1 + (int) before.chars().filter(character -> character == '\n').count(),
                before.length() - before.lastIndexOf('\n'),
                getMessage());
    }
}
