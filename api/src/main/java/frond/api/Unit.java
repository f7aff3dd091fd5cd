package frond.api;

/** What a number in a port measures. */
public enum Unit {
    /** A plain number. */
    NONE(""),
    /** An angle. */
    DEGREES("°"),
    /** A length. */
    METRES("m"),
    /** A time. */
    SECONDS("s");

    private final String symbol;

    Unit(String symbol) {
        this.symbol = symbol;
    }

    /** What is shown after the number. */
    public String symbol() {
        return symbol;
    }
}
