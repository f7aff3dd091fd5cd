/**
 * What a graph means, found out without running any node: the kind on each wire, what is wrong, and the steps to run,
 * each with the digest that it is cached by.
 */
@NullMarked
package frond.engine.plan;

import org.jspecify.annotations.NullMarked;
