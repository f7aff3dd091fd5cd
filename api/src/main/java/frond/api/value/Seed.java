package frond.api.value;

/**
 * The only source of randomness for a node. Give each branch, item or batch a {@link #child} of its own, never each
 * thread: then the result does not depend on the order of the work, and changing one part leaves the others alone.
 * Neighbouring seeds give unrelated numbers, and the numbers are the same in every version of Frond.
 */
public record Seed(long value) {
    /** An independent seed for the branch, item or batch with this index. */
    public Seed child(long index) {
        return new Seed(Dice.mix(Dice.mix(~value) + Dice.STEP * (index + 1)));
    }

    /** A new generator, at the start of this seed's random sequence. */
    public Dice dice() {
        return new Dice(Dice.mix(value));
    }
}
