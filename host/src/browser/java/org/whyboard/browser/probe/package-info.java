/**
 * Tries the stand-ins and patches. The build compiles it apart from the engine, and a test compares
 * what it prints as JavaScript with what it prints on the JVM.
 */
@NullMarked
package org.whyboard.browser.probe;

import org.jspecify.annotations.NullMarked;
