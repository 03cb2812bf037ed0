/**
 * Stand-ins for java.util.regex that hand the matching to the browser. TeaVM's own engine is large,
 * and refuses patterns that the record reader uses.
 */
@NullMarked
package org.teavm.classlib.java.util.regex;

import org.jspecify.annotations.NullMarked;
