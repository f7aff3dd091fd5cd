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

    /** The title on the node's card. By default it is the record's name, split into words. */
    String title() default "";

    /** The output's name, for a node whose result is not an {@link Outputs} record. By default it is the name of the output's kind. */
    String output() default "";

    /** Former type names of this node, in full as {@code pluginId/id}, so that saved graphs which use them still load. */
    String[] formerly() default {};

    /** Raise this, and register a {@link Migration}, when saved inputs would otherwise change their meaning. */
    int version() default 1;

    /**
     * Whether the node preserves positions: its inputs and its result share a coordinate space, unless an input's
     * {@link In#space} says otherwise. The handles of upstream nodes are drawn on this node's preview only if this is true.
     */
    boolean keepsPlaces() default false;

    /** Extra search terms for the node, such as what people make with it. */
    String keywords() default "";

    /** Whether the search lists the node before anything is typed. Turn this off for the members of a large family of nodes. */
    boolean listed() default true;

    /** For an exporter: whether the output depends on the image size in pixels. If not, the export dialog does not ask for a size. */
    boolean usesPixels() default true;

    /** For an exporter: whether one file holds the whole timeline, as a film does. Otherwise each frame of a sequence gets a file. */
    boolean holdsTimeline() default false;
}
