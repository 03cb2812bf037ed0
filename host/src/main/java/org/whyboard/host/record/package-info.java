/** Game records: the tree, its text form, files of many games and recovery. Internal. */
@NullMarked
package org.whyboard.host.record;

import org.jspecify.annotations.NullMarked;
