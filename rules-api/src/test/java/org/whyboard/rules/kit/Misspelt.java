package org.whyboard.rules.kit;

import org.whyboard.rules.testing.Race;

/** A game with mistakes in its properties files, none of which spoils a sentence of play. */
final class Misspelt extends Race {}
