/** Diagrams, printouts and web pages, all drawn by the one painter. Internal. */
@NullMarked
package org.whyboard.host.export;

import org.jspecify.annotations.NullMarked;
