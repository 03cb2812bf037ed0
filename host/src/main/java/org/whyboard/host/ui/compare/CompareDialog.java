package org.whyboard.host.ui.compare;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_COMPARE;

import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Comparison;
import org.whyboard.host.compare.Comparison.Moment;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.compare.Difference.Account;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.play.Session;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/** The open game under two sets of rules, side by side. */
final class CompareDialog {
  /** A comparison, opened at one of its moments. */
  private record Page(Comparison comparison, int ply, List<Difference> differences) {}

  private final CompareFeature feature;
  private final ComparisonInput subject;
  private final ComparisonSide left;
  private final ComparisonSide right;
  private final PlainText summary = new PlainText("");
  private final PlainLabel place = new PlainLabel("");
  private final DefaultListModel<ComboItem<Integer>> rows = new DefaultListModel<>();
  private final JList<ComboItem<Integer>> list = new JList<>(rows);
  private final Act back = act("back", Glyph.PREVIOUS, () -> turnTo(-1));
  private final Act forward = act("forward", Glyph.NEXT, () -> turnTo(1));
  private final Act toParting = act("to-parting", Glyph.LAST, this::showParting);
  private final Act present = act("present", Glyph.PRESENT, this::present);
  private final Act store = act("store", Glyph.LESSON, this::store);
  private final StandardDialog dialog;
  private @Nullable Page page;
  private @Nullable Background working;

  CompareDialog(CompareFeature feature, ComparisonInput subject) {
    this.feature = feature;
    this.subject = subject;
    left = new ComparisonSide("left", subject.games(), subject.referee(), this::compareAgain);
    right = new ComparisonSide("right", subject.games(), subject.other(), this::compareAgain);
    summary.setName("compare.summary");
    list.setName("compare.differences");
    list.getAccessibleContext().setAccessibleName(UI_COMPARE.say("differences"));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.addListSelectionListener(event -> showSelection());
    dialog = new StandardDialog(feature.frame(), "compare", UI_COMPARE.text("title"), layOut());
    dialog.button(
        "variants",
        UI_COMPARE.text("variants"),
        () -> {
          dialog.close();
          feature.manageVariants().run();
        });
    dialog.closeButton();
    compare(subject.ply(), false);
  }

  void show() {
    dialog.showModal();
  }

  private static Act act(String id, Glyph glyph, Runnable effect) {
    return Act.of("compare." + id, UI_COMPARE.text(id), effect).icon(glyph);
  }

  private JComponent layOut() {
    JPanel content =
        new JPanel(
            new MigLayout(
                "insets 16 20 8 20, gap 24 6, fill",
                "[grow, fill, sg][grow, fill, sg]",
                "[grow, fill][][][]"));
    content.add(left.component());
    content.add(right.component(), "wrap");
    content.add(summary, "span");
    content.add(Buttons.flat(back, false), "span, split 4, grow 0");
    content.add(Buttons.flat(forward, false), "grow 0, gapleft 0");
    content.add(place, "gapleft 6");
    content.add(Buttons.of(toParting), "grow 0");
    content.add(new JScrollPane(list), "span, split 2, growx, wmin 0, h 60:100:100");
    JPanel uses = new JPanel(new MigLayout("insets 0, wrap, gapy 6", "[fill]"));
    uses.add(Buttons.of(present));
    if (feature.session().document().isOwnLesson()) {
      uses.add(Buttons.of(store));
    }
    content.add(uses, "grow 0, top, gapleft 12");
    return content;
  }

  private void compareAgain() {
    compare(page == null ? subject.ply() : page.ply, false);
  }

  private void turnTo(int shift) {
    if (page != null) {
      compare(page.ply + shift, false);
    }
  }

  private void showParting() {
    compare(Integer.MAX_VALUE, true);
  }

  private void compare(int ply, boolean atParting) {
    Referee one = left.referee();
    Referee other = right.referee();
    if (working != null) {
      working.cancel();
    }
    working =
        Background.run(
            other.game(),
            job -> open(one, other, ply),
            opened -> display(opened, atParting),
            failure -> {
              page = null;
              rows.clear();
              List.of(back, forward, toParting, present, store)
                  .forEach(act -> act.setEnabled(false));
              summary
                  .styled(TextStyle.STRONG, Tone.DANGER)
                  .setText(Language.say(Dialogs.describe(failure)));
            });
  }

  private Page open(Referee one, Referee other, int wanted) {
    Comparison comparison = Comparison.of(one, other, subject.start(), subject.moves());
    int ply = Math.max(0, Math.min(wanted, comparison.moments().size() - 1));
    return new Page(comparison, ply, comparison.moments().get(ply).differences());
  }

  private void display(Page opened, boolean atParting) {
    page = opened;
    Difference parting = opened.comparison.parting();
    int agreed = opened.comparison.moments().size() - 1;
    summary
        .styled(TextStyle.STRONG, Tone.TEXT)
        .setText(
            parting == null
                ? UI_COMPARE.say("agree", agreed)
                : UI_COMPARE.say("part", agreed, parting.move()));
    place.setText(UI_COMPARE.say("place", opened.ply));
    back.setEnabled(opened.ply > 0);
    forward.setEnabled(opened.ply < agreed);
    toParting.setEnabled(parting != null);
    List.of(present, store).forEach(act -> act.setEnabled(!opened.differences.isEmpty()));
    rows.clear();
    rows.addElement(new ComboItem<>(-1, UI_COMPARE.say("overview", opened.differences.size())));
    int selected = 0;
    for (Difference difference : opened.differences) {
      if (atParting && parting != null && difference.left().path().equals(parting.left().path())) {
        selected = rows.size();
      }
      rows.addElement(new ComboItem<>(rows.size() - 1, describe(difference)));
    }
    list.setSelectedIndex(selected);
    list.ensureIndexIsVisible(selected);
  }

  private static String describe(Difference difference) {
    Account mine = difference.left();
    Account theirs = difference.right();
    String key =
        mine.refusal() != null ? "only-right" : theirs.refusal() != null ? "only-left" : "ends";
    Account telling = difference.responsible();
    Reason reason = telling.reason();
    return UI_COMPARE.say(
        "row." + key,
        difference.move(),
        reason == null ? "" : telling.state().referee().name(reason));
  }

  private void showSelection() {
    ComboItem<Integer> row = list.getSelectedValue();
    if (page == null || row == null) {
      return;
    }
    if (row.value() >= 0) {
      Difference difference = page.differences.get(row.value());
      left.show(difference.left(), difference.right());
      right.show(difference.right(), difference.left());
    } else {
      Moment moment = page.comparison.moments().get(page.ply);
      left.show(moment.left(), ownMoves(page, Difference::left));
      right.show(moment.right(), ownMoves(page, Difference::right));
    }
  }

  /** Returns the move that is chosen in the list, or from the overview the first. */
  private Difference chosen() {
    return requireNonNull(page).differences.get(Math.max(0, list.getSelectedIndex() - 1));
  }

  private void present() {
    dialog.close();
    feature.session().presenter().compare(chosen());
  }

  private void store() {
    Node node = subject.line().get(requireNonNull(page).ply);
    Difference difference = chosen();
    String written = StoredComparison.write(difference, subject.referee());
    Session session = feature.session();
    dialog.close();
    session.presenter().close();
    session.whenIdle(
        () -> {
          session
              .editor()
              .change(UI_COMPARE.text("edit"), () -> StoredComparison.add(node, written));
          session.navigator().goTo(node);
          feature.notices().show(Notice.done(UI_COMPARE.text("stored", difference.move())));
        });
  }

  private static List<Account> ownMoves(Page page, Function<Difference, Account> side) {
    return page.differences.stream()
        .filter(Difference::isOneSided)
        .map(side)
        .filter(account -> account.refusal() == null)
        .toList();
  }
}
