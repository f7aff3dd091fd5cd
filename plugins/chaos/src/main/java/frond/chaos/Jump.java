package frond.chaos;

/** The matrix distance · R(rotation), which takes the way to an attractor to the jump that is made. */
record Jump(double distance, double cosine, double sine) {
    /** A walker starts far less than a float's last digit from the figure. */
    private static final double SETTLED = 1e-7;

    private static final int MOST_SETTLING_STEPS = 20_000;

    static Jump of(double distance, double degrees) {
        double radians = Math.toRadians(degrees);
        return new Jump(distance, StrictMath.cos(radians), StrictMath.sin(radians));
    }

    Jump withDistance(double other) {
        return new Jump(other, cosine, sine);
    }

    /** How much closer a jump brings two walkers. The turn is about Z, so this is never less in XY than along Z. */
    double contraction() {
        double along = 1 - distance * cosine;
        return Math.sqrt(along * along + distance * sine * distance * sine);
    }

    /** How many jumps it takes a walker to forget where it started. */
    int settlingSteps() {
        double steps = StrictMath.log(SETTLED) / StrictMath.log(Math.min(contraction(), 1 - 1e-9));
        return (int) Math.min(MOST_SETTLING_STEPS, 8 + steps);
    }
}
