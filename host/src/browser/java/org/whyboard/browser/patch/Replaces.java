package org.whyboard.browser.patch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that the engine calls in place of a class's method of the same name. An
 * instance is passed as the first argument. The patch's own class still reaches the original.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
  Class<?> value();
}
