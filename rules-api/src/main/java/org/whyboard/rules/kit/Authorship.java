package org.whyboard.rules.kit;

import java.lang.reflect.Method;
import org.whyboard.rules.Game;

/**
 * Tells what a game's author wrote from what the game inherits. A base game may have gained scores
 * or presets since its variant was compiled, and they must not make that variant fail.
 */
final class Authorship {
  private Authorship() {}

  /** Whether an object's public method of this name was written in the game's own package. */
  static boolean wrote(Game game, Object part, String method) {
    for (Method each : part.getClass().getMethods()) {
      if (each.getName().equals(method)
          && each.getDeclaringClass().getPackageName().equals(game.getClass().getPackageName())) {
        return true;
      }
    }
    return false;
  }
}
