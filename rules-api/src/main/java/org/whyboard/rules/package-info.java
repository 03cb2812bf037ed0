/**
 * What a Whyboard plugin compiles against.
 *
 * <p>A plugin implements {@link org.whyboard.rules.Game} and {@link org.whyboard.rules.Rules}. A
 * program that plays it asks a {@link org.whyboard.rules.Referee} for a {@link
 * org.whyboard.rules.State} and goes on from there. The scope is pieces and piles on a grid, two or
 * more seats, no dice and nothing hidden.
 *
 * <p>Everything here is immutable and safe to share between threads, except the builders and the
 * collectors that a rule is handed for the length of one call. Enums may gain constants.
 */
@NullMarked
package org.whyboard.rules;

import org.jspecify.annotations.NullMarked;
