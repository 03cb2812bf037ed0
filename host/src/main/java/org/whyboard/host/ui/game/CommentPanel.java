package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.awt.Graphics;
import java.util.List;
import java.util.Set;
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

  /** Whether it is itself the only thing to click for writing a comment. */
  private final boolean invites;

  private final PlainText introduction = new PlainText("").styled(TextStyle.BODY, Tone.MUTED);
  private final PlainText marks = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final Paper text = new Paper();
  private @Nullable Node node;
  private Runnable leave = () -> {};
  private boolean typing;

  /** Whether somebody is writing, so that it stays open while it is empty. */
  private boolean open;

  CommentPanel(Session session, Set<GamePanel.Part> parts) {
    super("comment");
    withCommands = parts.contains(GamePanel.Part.COMMANDS);
    invites = !parts.contains(GamePanel.Part.MOVES);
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
  Color paper() {
    return ColorFunctions.mix(Tone.WARNING.wash(), Tone.SURFACE.color(), 0.5f);
  }

  void edit() {
    open = true;
    setWanted(true);
    setFolded(false);
    revalidate();
    text.requestFocusInWindow();
    text.setCaretPosition(text.getDocument().getLength());
  }

  void onEscape(Runnable effect) {
    text.registerKeyboardAction(
        event -> {
          effect.run();
          open = false;
          show(session.now());
        },
        Act.stroke("ESCAPE"),
        WHEN_FOCUSED);
    leave = effect;
  }

  @Override
  void show(Snapshot now) {
    open &= now.node().equals(node);
    node = now.node();
    boolean hidden = now.preview() != null;
    String comment = hidden ? "" : withCommands ? node.comment() : ClassText.comment(node);

    introduction.setText(hidden ? "" : ClassText.introduction(node));
    introduction.setVisible(!introduction.getText().isEmpty());
    List<Text> explained = hidden ? List.of() : MarkText.explained(node);
    marks.setText(Language.join("\n", explained));
    marks.setVisible(!explained.isEmpty());
    // Typing would lose whatever is not shown.
    text.setEditable(!hidden && comment.equals(node.comment()));
    text.hint =
        hidden ? "" : UI_GAME.say(node.parent() == null ? "comment.hint.start" : "comment.hint");
    if (!typing) {
      text.setWhole(comment);
    }
    text.repaint();
    boolean says = !comment.isBlank() || introduction.isVisible() || marks.isVisible();
    boolean wanted = now.reply() == null && (says || (!hidden && (open || invites)));
    if (!wanted && text.isFocusOwner()) {
      leave.run();
    }
    setWanted(wanted);
  }

  private void typed() {
    if (node != null) {
      open = true;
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
