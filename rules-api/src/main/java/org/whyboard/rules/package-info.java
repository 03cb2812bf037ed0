/**
 * What a Whyboard plugin compiles against.
 *
 * <p>A plugin implements {@link org.whyboard.rules.Game} and {@link org.whyboard.rules.Rules}. A
 * program that plays it asks a {@link org.whyboard.rules.Referee} for a {@link
 * org.whyboard.rules.State} and goes on from there. The scope is pieces and piles on the cells or
 * points of a square grid, two or more seats, no dice and nothing hidden. A move carries a piece
 * across the board or places a new one, from a reserve if the game has them, and may go on to
 * choose a piece. A plugin that uses what came after release 1.0.0, such as placing, scores or
 * values in sentences, declares {@code plugin.requires=>=1.1.0}.
 *
 * <p>Everything here is immutable and safe to share between threads, except the builders and the
 * collectors that a rule is handed for the length of one call. Enums may gain constants.
 */
@NullMarked
package org.whyboard.rules;

import org.jspecify.annotations.NullMarked;
