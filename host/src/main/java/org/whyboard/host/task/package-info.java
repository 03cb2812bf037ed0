/** Threads, and running plugin code on them with a deadline. Internal. */
@NullMarked
package org.whyboard.host.task;

import org.jspecify.annotations.NullMarked;
