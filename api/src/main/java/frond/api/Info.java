package frond.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names and describes a {@link Node}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Info {
    /** Lower-case letters, digits and hyphens. Graph files know the node as {@code pluginId/id}. */
    String id();

    /** The heading under which the node is listed. It also tints the node's card. */
    String category();

    /** One or two sentences for the inspector, the search and the node reference. */
    String doc();

    /** The name on the card. By default it is the record's name in words. */
    String title() default "";

    /** The name of the one output of a node that has no {@link Outputs}. By default it is the name of its kind. */
    String output() default "";

    /** Whole type names, {@code pluginId/id}, that this node had before, under which saved graphs still reach it. */
    String[] formerly() default {};

    /** Raise this, and register a {@link Migration}, when saved inputs would otherwise change their meaning. */
    int version() default 1;

    /**
     * Whether a place in its inputs is the same place in its result, unless an input's {@link In#space} says otherwise. Only
     * then are the handles of the nodes before it drawn on its picture.
     */
    boolean keepsPlaces() default false;

    /** Further words by which the search finds it, such as what people make with it. */
    String keywords() default "";

    /** Whether the search lists it before anything is typed. Turn this off for the members of a large family. */
    boolean listed() default true;

    /** For an exporter: whether the size in pixels changes its file. If not, the export dialog does not ask for one. */
    boolean usesPixels() default true;

    /** For an exporter: whether one file holds the whole timeline, as a film does. Otherwise each frame of a sequence gets a file. */
    boolean holdsTimeline() default false;
}
