package frond.flames.variation;

import frond.api.geometry.Variation;

/** A variation that flame files have a name for. It is its own node: a record of its amount and then its parameters. */
public interface StandardVariation extends Variation {
    double amount();
}
