package frond.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes an input port of a {@link Node}, or an option of an {@link frond.api.io.Exporter}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface In {
    /**
     * The default, as it would be typed after {@code --set}: {@code "0.5"}, {@code "true"}, {@code "no-repeat"}, a
     * vector {@code "0 1 0"}, a colour {@code "#6fcf8f"}, an even gradient {@code "#000000 #ffffff"} or a curve
     * {@code "[[0, 1], [1, 0]]"}. Geometry has none.
     */
    String value() default "";

    /** One sentence on what the input does. */
    String doc();

    /** The lowest number allowed. A lower one fails the node before it runs. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The highest number allowed. A higher one fails the node before it runs. */
    double max() default Double.POSITIVE_INFINITY;

    /** Where the slider starts, if not at {@link #min}. A lower number can still be typed. */
    double softMin() default Double.NEGATIVE_INFINITY;

    /** Where the slider ends, if not at {@link #max}. A higher number can still be typed. */
    double softMax() default Double.POSITIVE_INFINITY;

    /** What a number measures. */
    Unit unit() default Unit.NONE;

    /** Whether the card lists this input even while it is unwired. Choose the two or three that matter most. */
    boolean card() default false;

    /** Whether text is code of several lines, which gets an editor with line numbers and errors in place. */
    boolean code() default false;

    /** What a code editor offers to insert with a click: each a piece of text, two spaces, and what it means. */
    String[] symbols() default {};

    /** Whether this number drives the size of the result. A {@link TooLargeException}, here or downstream, says to lower it. */
    boolean costly() default false;

    /** Names that this port had before, under which saved graphs still reach it. */
    String[] formerly() default {};

    /**
     * Whether a field may be wired into this plain number, vector or colour. The node is then evaluated for each element, and
     * its number, vector and colour outputs become fields. It suits a small, quick node.
     */
    boolean perElement() default false;

    /** What the user can drag in the picture to change it. */
    Handle handle() default Handle.NONE;

    /** Where what is wired in here lies in the result, if the node {@link Info#keepsPlaces keeps places}. */
    Space space() default Space.SAME;

    /** What the inspector calls it, if not its name in words. */
    String label() default "";

    /** A heading that the inspector puts above this input and those that follow it. */
    String section() default "";

    /**
     * The input has an effect only if this holds, and is otherwise dimmed: {@code "arrangement=whorled"}, or {@code "leaders!=1"}. The left side is another
     * input. The right side is its typed value or, for an input that only takes wires, the kind that is wired in, or nothing.
     * Several conditions are separated by {@code |}, and any of them is enough.
     */
    String when() default "";

    /** What the user is told while {@link #when} does not hold, if the plain statement would not be exact. */
    String otherwise() default "";

    /** The only whole numbers that are allowed. They are offered as a drop-down. */
    int[] among() default {};

    /**
     * Marks a list of factors with one entry for each item of the list input that this node is wired into, such as a row of a
     * transition matrix. Entries that are left out count as 1. When the user removes or reorders the wires of that input, the
     * editor moves the entries with them.
     */
    boolean perSibling() default false;

    /** Whether Mutate may change this number. Turn it off where any change spoils the result. */
    boolean mutates() default true;
}
