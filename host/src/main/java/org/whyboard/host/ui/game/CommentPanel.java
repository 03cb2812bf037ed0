package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.awt.Graphics;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PagedTextArea;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** What a person has written about the move. Nothing generated ever appears here. */
final class CommentPanel extends SidePanel {
  private final Session session;
  private final boolean withCommands;
  private final PlainText introduction = new PlainText("").styled(TextStyle.BODY, Tone.MUTED);
  private final PlainText marks = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final Paper text = new Paper();
  private @Nullable Node node;
  private boolean typing;
  private boolean annotated;

  CommentPanel(Session session, boolean withCommands) {
    super("comment");
    this.withCommands = withCommands;
    this.session = session;
    setHeading(UI_GAME.say("comment"), "", TextStyle.STRONG, Tone.MUTED);
    text.setName("comment.text");
    text.getAccessibleContext().setAccessibleName(UI_GAME.say("comment"));
    text.onEdit(this::typed);
    marks.setName("comment.marks");
    introduction.setName("comment.introduction");
    Column column = new Column(new MigLayout("insets 0 10 0 6, gap 2, flowy, hidemode 3, fill"));
    column.add(introduction, "growx");
    column.add(marks, "growx");
    column.add(text.pager(), "growx");
    column.add(text, "grow, push, wmin 0");
    setBody(column);
  }

  @Override
  boolean isEssential() {
    return true;
  }

  @Override
  int weight() {
    return annotated ? 20 : 11;
  }

  @Override
  Color paper() {
    return ColorFunctions.mix(Tone.WARNING.wash(), Tone.SURFACE.color(), 0.5f);
  }

  void edit() {
    setFolded(false);
    text.requestFocusInWindow();
    text.setCaretPosition(text.getDocument().getLength());
  }

  void onEscape(Runnable effect) {
    text.registerKeyboardAction(event -> effect.run(), Act.stroke("ESCAPE"), WHEN_FOCUSED);
  }

  @Override
  void show(Snapshot now) {
    if (node == null || !node.record().equals(now.record())) {
      annotated = now.record().nodes().stream().anyMatch(each -> !each.comment().isEmpty());
    }
    node = now.node();
    setWanted(now.reply() == null);
    boolean hidden = now.preview() != null;
    String comment = hidden ? "" : withCommands ? node.comment() : ClassText.comment(node);

    introduction.setText(hidden ? "" : ClassText.introduction(node));
    introduction.setVisible(!introduction.getText().isEmpty());
    List<Text> explained = hidden ? List.of() : MarkText.explained(node);
    marks.setText(explained.stream().map(Language::say).collect(Collectors.joining("\n")));
    marks.setVisible(!explained.isEmpty());
    // Typing would lose whatever is not shown.
    text.setEditable(!hidden && comment.equals(node.comment()));
    text.hint =
        hidden ? "" : UI_GAME.say(node.parent() == null ? "comment.hint.start" : "comment.hint");
    if (!typing) {
      text.setWhole(comment);
    }
    text.repaint();
  }

  private void typed() {
    if (node != null) {
      typing = true;
      session.editor().setComment(node, text.whole());
      typing = false;
    }
  }

  /** A text area with no frame of its own, which says what it is for while it is empty. */
  private static final class Paper extends PagedTextArea {
    private String hint = "";

    @Override
    public void updateUI() {
      super.updateUI();
      setOpaque(false);
      setBackground(new Color(0, true));
      setBorder(BorderFactory.createEmptyBorder());
      setFont(TextStyle.LARGE.font());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      super.paintComponent(graphics);
      if (getDocument().getLength() == 0) {
        graphics.setColor(Tone.MUTED.color());
        graphics.setFont(getFont().deriveFont(getFont().getSize() * 0.82f));
        FlatUIUtils.drawString(this, graphics, hint, 1, getFontMetrics(getFont()).getAscent());
      }
    }
  }
}
