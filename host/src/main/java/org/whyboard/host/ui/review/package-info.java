/** "Review this game": the graph, the verdicts, and what can be made of them. */
@NullMarked
package org.whyboard.host.ui.review;

import org.jspecify.annotations.NullMarked;
