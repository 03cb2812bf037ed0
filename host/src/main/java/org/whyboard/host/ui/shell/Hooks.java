package org.whyboard.host.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.whyboard.host.record.RecordFile;

/** Jobs that the window hands to whichever feature has taken them on. */
public final class Hooks {
  /** Opens the plugin manager. */
  public final Hook<Runnable> manageVariants = new Hook<>();

  /** Offers to install a JAR that was dropped on the window or opened. */
  public final Hook<Consumer<Path>> installJar = new Hook<>();

  /** Installs the catalogue's plugin with an id, as the user asked, then runs what was waiting. */
  public final Hook<BiConsumer<String, Runnable>> installOffer = new Hook<>();

  /** Lists a file of many games. Its first game has been opened. */
  public final Hook<Consumer<RecordFile>> browseCollection = new Hook<>();

  /** Takes several record files that were dropped together. */
  public final Hook<Consumer<List<Path>>> markFiles = new Hook<>();

  /** Opens the export dialog at what suits the open record. */
  public final Hook<Runnable> print = new Hook<>();

  /** The features that have taken on one job. */
  public static final class Hook<T> {
    private final List<T> takers = new ArrayList<>();

    public void add(T taker) {
      takers.add(taker);
    }

    /** Hands the job to each taker. */
    public void call(Consumer<T> job) {
      List.copyOf(takers).forEach(job);
    }
  }
}
