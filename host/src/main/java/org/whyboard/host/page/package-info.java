/**
 * What the pupils' web page shows and does. It runs in the page, compiled to JavaScript, and on the
 * JVM at export. Internal.
 */
@NullMarked
package org.whyboard.host.page;

import org.jspecify.annotations.NullMarked;
