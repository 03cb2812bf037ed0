import java.awt.EventQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.whyboard.embed.WhyboardPanel;

/** Fails unless a panel loads its game with nothing but what Maven put on the class path. */
public class EmbeddedBoard {
  public static void main(String[] args) throws Exception {
    FutureTask<WhyboardPanel> built =
        new FutureTask<>(() -> WhyboardPanel.builder().game("game44").record("{Zo\u00eb} e3-d4").build());
    EventQueue.invokeLater(built);
    built.get().ready().toCompletableFuture().get(1, TimeUnit.MINUTES);
    System.exit(0);
  }
}
