/** The command line. The commands and their output are public; these classes are not. */
@NullMarked
package org.whyboard.host.cli;

import org.jspecify.annotations.NullMarked;
