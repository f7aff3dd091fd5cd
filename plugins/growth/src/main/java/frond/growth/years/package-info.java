/**
 * Trees that grow year by year and compete for light. {@link frond.growth.years.Years} is the node. Each year, {@code Canopy} finds the
 * light in a whole {@code Stand}, and then a {@code Season} grows each {@code Tree}.
 */
@NullMarked
package frond.growth.years;

import org.jspecify.annotations.NullMarked;
