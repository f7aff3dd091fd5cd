package frond.api;

/** The unit of a number port. */
public enum Unit {
    /** No unit. */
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

    /** The symbol that is shown after the number. */
    public String symbol() {
        return symbol;
    }
}
