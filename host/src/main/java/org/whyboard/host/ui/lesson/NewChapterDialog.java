package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Job;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Starts a chapter, or a whole lesson with its first one. */
final class NewChapterDialog {
  private static final int USUAL_MINUTES = 5;

  /** What a chapter is made from. */
  private enum Origin {
    START,
    POSITION,
    RECORD,
    FILE
  }

  record Context(JFrame frame, Session session, Games games, Documents documents) {}

  private final JFrame frame;
  private final Session session;
  private final Games games;
  private final Documents documents;
  private final Snapshot now;
  private final boolean newLesson;
  private final JComboBox<ComboItem<Origin>> origins;
  private Game game;
  private String gameId;

  private NewChapterDialog(Context context, Snapshot now, boolean newLesson) {
    this.frame = context.frame;
    this.session = context.session;
    this.games = context.games;
    this.documents = context.documents;
    this.now = now;
    this.newLesson = newLesson;
    this.game = now.referee().game();
    this.gameId = now.referee().gameId();
    boolean fromGame = newLesson && !now.document().isLesson();
    Origin usual = fromGame ? Origin.RECORD : newLesson ? Origin.START : Origin.POSITION;
    origins = originBox(List.of(Origin.values()), usual);
  }

  private static JComboBox<ComboItem<Origin>> originBox(List<Origin> offered, Origin chosen) {
    return ComboItem.box(
        "field.origin",
        offered,
        value -> UI_LESSON.say("origin." + value.name().toLowerCase(Locale.ROOT)),
        chosen,
        value -> {});
  }

  static void forLesson(Context context, Snapshot now) {
    Background.withProgress(
        context.frame,
        UI_LESSON.text("new.lesson"),
        progress -> context.games.all(),
        installed -> new NewChapterDialog(context, now, true).show(installed));
  }

  static void forChapter(Context context, Snapshot now) {
    new NewChapterDialog(context, now, false).show(List.of());
  }

  private void addGames(Form form, List<InstalledGame> installed) {
    String id = now.referee().gameId();
    // The open game may have outlived its plugin.
    InstalledGame open = new InstalledGame(game, id, "", "");
    List<InstalledGame> offered = new ArrayList<>(installed);
    offered.replaceAll(one -> one.id().equals(id) ? open : one);
    offered.addAll(offered.contains(open) ? List.of() : List.of(open));
    Consumer<InstalledGame> chosen =
        one -> {
          game = one.game();
          gameId = one.id();
          // The board and the open record are of no use to another game.
          List<Origin> fitting =
              one.equals(open) ? List.of(Origin.values()) : List.of(Origin.START, Origin.FILE);
          origins.setModel(originBox(fitting, Origin.START).getModel());
        };
    form.row(
        "field.game",
        ComboItem.box("field.game", offered, one -> Language.say(one.name()), open, chosen));
  }

  private void show(List<InstalledGame> installed) {
    Form form = new Form();
    JTextField lesson = newLesson ? form.line("field.lesson", "") : new JTextField();
    if (newLesson) {
      addGames(form, installed);
    }
    JTextField title = form.line("field.chapter", "");
    JSpinner minutes =
        form.number("field.minutes", USUAL_MINUTES, 0, ChapterDialog.LONGEST_MINUTES);
    form.row("field.origin", origins);
    form.wide(Forms.hint(UI_LESSON.say("origin.help")));
    Consumer<GameRecord> describe =
        record -> {
          String name = title.getText().isBlank() ? new Chapter(record).title() : title.getText();
          ChapterDialog.describe(record, name, Form.valueOf(minutes));
          String given = lesson.getText().strip();
          record.setTag(Lesson.TAG, given.isEmpty() ? UI_LESSON.say("untitled") : given);
        };
    Consumer<GameRecord> finish = record -> finish(record, () -> describe.accept(record));
    Text heading = UI_LESSON.text(newLesson ? "new.lesson" : "new.chapter");
    form.show(frame, "new-chapter", heading, () -> make(finish));
  }

  private void make(Consumer<GameRecord> finish) {
    Referee referee = now.referee();
    boolean same = gameId.equals(referee.gameId());
    switch (origins.getItemAt(origins.getSelectedIndex()).value()) {
      case START -> inBackground(job -> GameRecord.of(same ? referee : Referee.of(game)), finish);
      case POSITION -> inBackground(job -> GameRecord.of(referee, now.state().position()), finish);
      case RECORD -> finish.accept(becomesTheLesson() ? now.record() : now.record().copy());
      case FILE -> fromFile(finish);
    }
  }

  /** A game that is alone in its file turns into the lesson; a collection must be left whole. */
  private boolean becomesTheLesson() {
    return newLesson && !now.document().isLesson() && now.document().isWhole();
  }

  private void inBackground(Job.Work<GameRecord> work, Consumer<GameRecord> finish) {
    Background.run(game, work, finish, failure -> Dialogs.error(frame, failure));
  }

  private void fromFile(Consumer<GameRecord> finish) {
    Text title = UI_LESSON.text("origin.open");
    Path file = FileDialogs.open(frame, title, UI_LESSON.text("origin.kind"), "pdn");
    if (file != null) {
      RecordReader reader = new RecordReader(games, gameId);
      Background.withProgress(
          frame, title, progress -> RecordFile.open(file).load(0, reader).require(), finish);
    }
  }

  private void finish(GameRecord record, Runnable describe) {
    if (record.equals(now.record())) {
      session.editor().change(UI_LESSON.text("edit.chapter"), describe);
      return;
    }
    describe.run();
    if (newLesson) {
      documents.open(record);
    } else if (session.document() == now.document()) {
      session.editor().addChapter(now.chapter() + 1, record);
    }
  }
}
