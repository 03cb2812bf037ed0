package org.whyboard.jumping;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Example;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.State;
import org.whyboard.rules.Turn;

/** Lasca with any of the hooks overridden, as authors would write it. */
final class Variants {
  enum Hook {
    FLIES,
    MEN_FLY,
    JUMPS_BACKWARD,
    JUMPS_FRIENDS,
    JUMPS_AGAIN,
    GOES_ON_CROWNED,
    VICTIMS_STAY,
    TAKES_MOST,
    CROWNS_AT_END,
    EQUATES_ROUTES,
    TAKES_PILE,
    SPARES,
    PROMOTES
  }

  private Variants() {}

  static Game on(int size, Hook... hooks) {
    return game(
        () -> {
          Board board =
              Board.builder(size, size)
                  .checkered()
                  .stacking()
                  .seat("white", 0xFFFFFF, Direction.NORTH, 12)
                  .seat("black", 0x000000, Direction.SOUTH, 12)
                  .build();
          return new Hooked(board, List.of(hooks));
        });
  }

  static Game game(Supplier<Rules> rules) {
    return new JumpingGame() {
      @Override
      public String id() {
        return "variant";
      }

      @Override
      protected Example crowning() {
        return example("d6:w b4:b", "d6-e7");
      }

      @Override
      public Rules rules(Settings settings) {
        return rules.get();
      }
    };
  }

  static List<String> moves(State state) {
    return state.moves().stream().map(Move::toString).sorted().toList();
  }

  static class Hooked extends JumpingRules {
    private final Collection<Hook> hooks;

    Hooked(Board board, Collection<Hook> hooks) {
      super(board, facing(board, 2));
      this.hooks = hooks;
    }

    @Override
    protected boolean flies(Piece piece) {
      return hooks.contains(piece.isSpecial() ? Hook.FLIES : Hook.MEN_FLY);
    }

    @Override
    protected boolean jumpsBackward() {
      return hooks.contains(Hook.JUMPS_BACKWARD);
    }

    @Override
    protected Reason protection(Seat mover, Seat owner) {
      return hooks.contains(Hook.JUMPS_FRIENDS) ? null : super.protection(mover, owner);
    }

    @Override
    protected Reason repeatedJump(Move soFar, Direction direction) {
      return hooks.contains(Hook.JUMPS_AGAIN) ? null : super.repeatedJump(soFar, direction);
    }

    @Override
    protected Reason endOfMove(Piece piece, Cell landing) {
      return hooks.contains(Hook.GOES_ON_CROWNED) ? null : super.endOfMove(piece, landing);
    }

    @Override
    protected boolean victimsStay() {
      return hooks.contains(Hook.VICTIMS_STAY);
    }

    @Override
    protected boolean takesMost() {
      return hooks.contains(Hook.TAKES_MOST);
    }

    @Override
    protected boolean crownsInPassing() {
      return !hooks.contains(Hook.CROWNS_AT_END);
    }

    @Override
    public boolean equatesRoutes() {
      return hooks.contains(Hook.EQUATES_ROUTES);
    }

    @Override
    protected void capture(Cell over, Cell landing, Turn turn) {
      if (hooks.contains(Hook.SPARES)) {
        turn.note(over, JUMP);
        return;
      }
      do {
        turn.tuck(over, landing, TAKE_PRISONER);
      } while (hooks.contains(Hook.TAKES_PILE) && !turn.pile(over).isEmpty());
      if (hooks.contains(Hook.PROMOTES)) {
        turn.change(landing, turn.seat().special(), CROWN);
      }
    }
  }
}
