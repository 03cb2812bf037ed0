package org.whyboard.host.ui.app;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.marking.LikeliestGame;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Reads records off the event thread and puts them on the board, asking for what is missing. */
final class Opener implements Documents {
  /**
   * One record to open.
   *
   * @param game the game to take it for, if its tags name none
   * @param options the options to play it under, if its tags name none
   */
  private record Wanted(
      RecordFile source, int index, int ply, @Nullable String game, String options, Runnable then) {
    Wanted as(String id) {
      return new Wanted(source, index, ply, id, options, then);
    }
  }

  private record Result(
      Reading reading,
      @Nullable Document document,
      List<InstalledGame> games,
      List<CatalogueEntry> offers,
      @Nullable String likeliest) {}

  final Translations translations;

  private final App app;
  private final AppWindow window;
  private final Consumer<RecordFile> browser;
  private final BiConsumer<String, Runnable> installer;
  private @Nullable Background reading;
  private Runnable withdrawProblems = () -> {};

  /** Once somebody has said which game a file is, its other records are not asked about. */
  private Map<String, String> gameByFile = Map.of();

  /**
   * Creates an opener.
   *
   * @param browser lists a file of many games
   * @param installer installs the catalogue's plugin with an id, and then runs what was waiting
   */
  Opener(
      App app,
      AppWindow window,
      Consumer<RecordFile> browser,
      BiConsumer<String, Runnable> installer) {
    this.browser = browser;
    this.installer = installer;
    this.app = app;
    this.window = window;
    translations = new Translations(app, window, this);
  }

  /** Whatever opens, the last request and its notice are out of date. */
  void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED) {
      cancel();
      withdrawProblems.run();
      translations.opened(now.document().source());
    }
  }

  @Override
  public void afterSaving(Runnable action) {
    window.saver.afterSaving(action);
  }

  void open(Path file) {
    open(file, LaunchRequest.of(app.dataFolder), () -> {});
  }

  void open(Path file, LaunchRequest how, Runnable then) {
    String name = String.valueOf(file.getFileName());
    Consumer<Translator.Result> indexed =
        result -> {
          RecordFile source = result.file();
          app.recent.add(file);
          FileDialogs.startIn(file.toAbsolutePath().resolveSibling(""));
          gameByFile = Map.of();
          read(
              new Wanted(
                  source,
                  Math.max(0, how.record() - 1),
                  how.ply(),
                  how.game(),
                  how.options(),
                  translations.announcing(result, then)));
          if (how.record() == 0) {
            browse(source);
          }
        };
    afterSaving(
        () ->
            inBackground(
                name, progress -> translations.of(index(file, how.encoding(), progress)), indexed));
  }

  @Override
  public void open(RecordFile source, int index) {
    Document open = app.session.snapshot() == null ? null : app.session.document();
    boolean own = open != null && source.equals(open.source());
    afterSaving(
        () -> {
          // Saving has just made a newer version of the open file, unless it wrote one game alone.
          RecordFile newest = own ? requireNonNull(requireNonNull(open).source()) : source;
          read(newest.size() == source.size() ? newest : source, index);
        });
  }

  @Override
  public void open(GameRecord record) {
    afterSaving(() -> app.session.open(record));
  }

  /** Opens one of the records that travel with a game, and then runs something. */
  void open(InstalledGame game, LibraryIndex.Item item, Runnable then) {
    Runnable opened =
        () -> {
          app.session.document().markSample();
          if (item.section().equals(LibraryIndex.LESSONS)) {
            app.recent.addLesson(item.id());
          }
          then.run();
        };
    Consumer<Translator.Result> indexed =
        result -> {
          Runnable shown = translations.announcing(result, opened);
          read(new Wanted(result.file(), item.index(), 0, game.id(), "", shown));
        };
    afterSaving(
        () ->
            inBackground(item.title(), progress -> LibraryIndex.read(game, item.file()), indexed));
  }

  void startGame(InstalledGame game, Runnable then) {
    afterSaving(
        () ->
            inBackground(
                Language.say(game.name()),
                progress -> FirstGame.start(game, ""),
                record -> {
                  app.session.open(record);
                  then.run();
                }));
  }

  void paste() {
    Snapshot now = app.session.snapshot();
    Referee current = now == null ? null : now.referee();
    String name = UI_APP.say("open.clipboard");
    inBackground(
        name,
        progress -> PastedText.read(name, Clipboards.text(), current, app.games),
        pasted ->
            afterSaving(
                () -> {
                  gameByFile = Map.of();
                  read(pasted, 0);
                  browse(pasted);
                }));
  }

  /**
   * Opens work that was recovered, and runs something once it is on the board. If the chapter that
   * was open cannot be read now, another takes its place.
   */
  void restore(RecordFile work, int index, int ply, Runnable then) {
    afterSaving(
        () ->
            inBackground(
                work.name(),
                progress -> readableChapter(work, index),
                at -> read(new Wanted(work, at, at == index ? ply : 0, null, "", then))));
  }

  private int readableChapter(RecordFile work, int wanted) {
    RecordReader reader = new RecordReader(app.games);
    return IntStream.concat(IntStream.of(wanted), IntStream.range(0, work.size()))
        .filter(index -> Document.readChapter(work, index, reader).record() != null)
        .findFirst()
        .orElse(wanted);
  }

  /** Reads the open file again in an encoding. Unsaved work is dropped. */
  void reopen(Charset encoding) {
    Path file = requireNonNull(app.session.document().file());
    inBackground(
        String.valueOf(file.getFileName()),
        progress -> index(file, encoding, progress),
        source -> reopen(source, () -> {}));
  }

  /** Opens another version of the open file at the same place, and then runs something. */
  void reopen(RecordFile source, Runnable then) {
    Snapshot now = app.session.now();
    int index = now.document().indexOf(now.record());
    int ply = now.home().mainLineAncestor().ply();
    read(new Wanted(source, index, ply, gameOf(source), "", then));
  }

  /** Notes that a file has been saved, perhaps under another name. */
  void saved(@Nullable RecordFile old, RecordFile saved) {
    String game = old == null ? null : gameOf(old);
    if (game != null) {
      gameByFile = Map.of(saved.name(), game);
    }
  }

  private @Nullable String gameOf(RecordFile source) {
    return gameByFile.get(source.name());
  }

  void cancel() {
    if (reading != null) {
      reading.cancel();
    }
  }

  private void read(RecordFile source, int index) {
    read(new Wanted(source, index, 0, gameOf(source), "", () -> {}));
  }

  private void read(Wanted wanted) {
    RecordFile source = wanted.source;
    if (wanted.game != null) {
      gameByFile = Map.of(source.name(), wanted.game);
    }
    Snapshot now = app.session.snapshot();
    String onBoard = now == null ? null : now.referee().gameId();
    inBackground(
        source.name(),
        progress -> load(source, wanted, onBoard),
        result -> arrive(source.name(), wanted, result));
  }

  private Result load(RecordFile source, Wanted wanted, @Nullable String onBoard) {
    RecordText text = source.text(wanted.index);
    if (!wanted.options.isEmpty() && Tags.find(text.tags(), Tags.OPTIONS) == null) {
      Map<String, String> tags = new LinkedHashMap<>(text.tags());
      tags.put(Tags.OPTIONS, wanted.options);
      text = new RecordText(text.number(), text.line(), text.text(), tags);
    }
    Reading read = new RecordReader(app.games, wanted.game).read(text);
    GameRecord record = read.record();
    if (record != null) {
      // A lesson's other chapters are of this one's game, unless they say otherwise.
      Game game = record.referee().game();
      RecordReader chapters =
          new RecordReader(app.games, PluginExecutor.call(game, job -> game.id()));
      return new Result(read, Document.of(read, source, chapters), List.of(), List.of(), null);
    } else if (read.missingGame() == null) {
      return new Result(read, null, List.of(), List.of(), null);
    }
    String likeliest = LikeliestGame.of(List.of(text), app.games, onBoard);
    return new Result(read, null, app.games.all(), app.games.catalogue(), likeliest);
  }

  private void arrive(String name, Wanted wanted, Result result) {
    Reading read = result.reading;
    CatalogueEntry offer =
        result.offers.stream()
            .filter(each -> each.id().equals(read.missingGame()))
            .findFirst()
            .orElse(null);
    if (result.document != null) {
      show(result.document, read, wanted);
      return;
    }
    fallBackToHome();
    if (read.needsGame()) {
      askWhich(name, wanted, result);
    } else if (offer != null) {
      switch (MissingGame.offer(window.frame, name, offer, read.guessed())) {
        case INSTALL -> installer.accept(offer.id(), () -> read(wanted));
        case OTHER_GAME -> askWhich(name, wanted, result);
        case CANCEL -> {}
      }
    } else {
      Dialogs.error(
          window.frame, UI_APP.text("open.failed", name), read.problems().get(0).describe());
    }
  }

  private void askWhich(String name, Wanted wanted, Result result) {
    String game =
        MissingGame.askWhich(window.frame, name, result.games, result.offers, result.likeliest);
    if (game != null) {
      read(wanted.as(game));
    }
  }

  private void show(Document document, Reading read, Wanted wanted) {
    Node at = read.require().at(wanted.ply);
    List<RecordProblem> problems = read.problems();
    app.session.open(document, at);
    if (!problems.isEmpty()) {
      Text words = UI_APP.text("problems.notice", problems.size(), problems.get(0).describe());
      Act details = Act.of("problems.show", UI_APP.text("problems.show"), this::listProblems);
      withdrawProblems = window.notices.show(Notice.warning(words, details));
    } else if (at.ply() < wanted.ply) {
      withdrawProblems =
          window.notices.show(Notice.info(UI_APP.text("open.no-such-ply", at.ply())));
    }
    document.warning().map(Notice::warning).ifPresent(window.notices::show);
    if (!document.isWhole() && Lesson.isChapter(wanted.source.tags(0))) {
      browser.accept(wanted.source);
    }
    wanted.then.run();
  }

  private void listProblems() {
    window.gamePanel.actions().get("go.problems").run();
  }

  private void browse(RecordFile source) {
    if (source.size() > 1 && !Lesson.isChapter(source.tags(0))) {
      browser.accept(source);
    }
  }

  /** Only the latest request counts. */
  <T> void inBackground(String name, Job.Work<T> work, Consumer<T> done) {
    cancel();
    reading =
        Background.withProgress(
            window.frame,
            UI_APP.text("open.progress", name),
            work,
            done,
            failure -> {
              fallBackToHome();
              Dialogs.error(
                  window.frame, UI_APP.text("open.failed", name), Dialogs.describe(failure));
            });
  }

  /** A window that was started for a file has nothing else to show. */
  private void fallBackToHome() {
    if (app.session.snapshot() == null && !window.home.isShown()) {
      window.home.show();
    }
  }

  private static RecordFile index(Path file, @Nullable Charset encoding, Job progress) {
    return RecordFile.open(
        file,
        encoding,
        done -> {
          progress.check();
          progress.report(Math.round(done * 1000), 1000);
        });
  }
}
