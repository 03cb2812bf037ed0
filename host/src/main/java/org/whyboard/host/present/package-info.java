/** What a class sees, slide by slide: the script of a lesson, its questions and its puzzles. */
@NullMarked
package org.whyboard.host.present;

import org.jspecify.annotations.NullMarked;
