package frond.lsystem.grammar;

import frond.api.formula.Formula;

/**
 * What a rule writes, or the axiom. Neither array is ever changed.
 *
 * @param parameters those of all its modules, in a row
 */
@SuppressWarnings("ArrayRecordComponent")
public record Successor(Text source, char[] codes, Formula[] parameters) {}
