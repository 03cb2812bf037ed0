/** Single methods of the JDK that TeaVM lacks, or that give other results there. */
@NullMarked
package org.whyboard.browser.patch;

import org.jspecify.annotations.NullMarked;
