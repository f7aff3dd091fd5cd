package frond.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says more about one component of an {@link Outputs} record. Most need none. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Out {
    /** Names that this output had before, under which saved wires still reach it. */
    String[] formerly() default {};

    /** Whether it runs from 0 to 1. A new wire from an input with that range then takes this output before others. */
    boolean fraction() default false;
}
