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
     * The default, as it would be typed after {@code --set}: {@code "0.5"}, {@code "true"}, {@code "no-repeat"}, a vector
     * {@code "0 1 0"}, a colour {@code "#6fcf8f"}, an evenly spaced gradient {@code "#000000 #ffffff"} or a curve
     * {@code "[[0, 1], [1, 0]]"}. Geometry inputs have no default.
     */
    String value() default "";

    /** One sentence on what the input does. */
    String doc();

    /** The minimum. A lower value fails the node before it is evaluated. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The maximum. A higher value fails the node before it is evaluated. */
    double max() default Double.POSITIVE_INFINITY;

    /** Where the slider starts, if not at {@link #min}. A lower number can still be typed. */
    double softMin() default Double.NEGATIVE_INFINITY;

    /** Where the slider ends, if not at {@link #max}. A higher number can still be typed. */
    double softMax() default Double.POSITIVE_INFINITY;

    /** The unit of a number input. */
    Unit unit() default Unit.NONE;

    /** Whether the node's card shows this input even while it is unwired. Choose the two or three inputs that matter most. */
    boolean card() default false;

    /** Whether this text input is multi-line code, which gets an editor with line numbers and inline errors. */
    boolean code() default false;

    /** Snippets that the code editor inserts on a click. Each entry is the text to insert, two spaces, and a description. */
    String[] symbols() default {};

    /** Whether this number drives the size of the result. A {@link TooLargeException} in this node or downstream tells the user to lower it. */
    boolean costly() default false;

    /** Former names of this port, so that saved graphs which use them still load. */
    String[] formerly() default {};

    /**
     * Whether a field may be wired into this plain number, vector or colour input. The node is then evaluated once per
     * element, and its number, vector and colour outputs become fields. Use this only on small, fast nodes.
     */
    boolean perElement() default false;

    /**
     * For a {@link Stepped} node: whether its states are the same for every value of this input, so that the cached states stay
     * valid when it changes. Set this on the number of steps, and on inputs that only {@link Stepped#result} reads.
     */
    boolean keepsStates() default false;

    /** The handle with which the user can drag this input in the preview. */
    Handle handle() default Handle.NONE;

    /** How this input's coordinates map to the result's, if the node {@link Info#keepsPlaces preserves positions}. */
    Space space() default Space.SAME;

    /** The input's label in the inspector. By default it is the component's name, split into words. */
    String label() default "";

    /** A heading that the inspector puts above this input and those that follow it. */
    String section() default "";

    /**
     * The condition under which this input has an effect; otherwise the input is dimmed: {@code "arrangement=whorled"}, or
     * {@code "leaders!=1"}. The left side names another input. The right side is that input's typed value or, for a wire-only
     * input, the kind that is wired in (empty for unwired). Separate several conditions with {@code |}; any one of them is enough.
     */
    String when() default "";

    /** The explanation that the user sees while {@link #when} is false. Set it if the generated explanation would be inexact. */
    String otherwise() default "";

    /** The only integers that are allowed. They are offered as a drop-down. */
    int[] among() default {};

    /**
     * Marks a list of factors with one entry for each item of the list input that this node is wired into, such as a row of
     * a transition matrix. Missing entries count as 1. When the user removes or reorders the wires of that list input, the
     * editor removes or reorders the entries to match.
     */
    boolean perSibling() default false;

    /**
     * For a {@link #perSibling} input: what else the editor's Add Linked command sets. {@code "from.opacity=0"} sets an input of the existing
     * node, and hands its old value to the new one. {@code "to.speed=0"} sets an input of the new node.
     */
    String[] linking() default {};

    /** Whether this choice is the title of the node's card, unless the user has named the node. */
    boolean namesNode() default false;

    /** Whether Mutate may change this number. Turn it off where any change spoils the result. */
    boolean mutates() default true;
}
