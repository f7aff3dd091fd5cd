package frond.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Optional settings for one component of an {@link Outputs} record. Most outputs need none. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Out {
    /** Former names of this output, so that saved wires which use them still connect. */
    String[] formerly() default {};

    /** Whether this output ranges from 0 to 1. A new wire dragged from an input with that range prefers this output to the others. */
    boolean fraction() default false;
}
