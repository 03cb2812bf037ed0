package released;

import org.pf4j.Extension;
import org.whyboard.game44.Game44;
import org.whyboard.game44.Game44Rules;
import org.whyboard.rules.*;

/** A variant through the jumping hooks: Game 44 in which pawns also jump backward. */
@Extension
public class Backward extends Game44 {
  @Override
  public String id() {
    return "released-backward";
  }

  @Override
  public Rules rules(Settings settings) {
    return new Game44Rules(settings) {
      @Override
      protected boolean jumpsBackward() {
        return true;
      }
    };
  }
}
