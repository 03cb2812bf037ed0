package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.BorderFactory;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;

/** The library's rows. One click, or Enter, opens a row or unfolds it. */
final class LibraryTree extends JTree {
  /**
   * A row: something to open, or a folder of rows.
   *
   * @param id what the row is recognised by when the library is read again
   * @param tip more about it, or nothing
   */
  record Row(
      String id,
      String label,
      String tip,
      @Nullable Glyph glyph,
      @Nullable Runnable open,
      List<Row> children) {
    static Row item(String id, String label, String tip, @Nullable Glyph glyph, Runnable open) {
      return new Row(id, label, tip, glyph, open, List.of());
    }

    static Row folder(
        String id, String label, String tip, @Nullable Glyph glyph, List<Row> children) {
      return new Row(id, label, tip, glyph, null, children);
    }

    @Override
    public String toString() {
      return label;
    }
  }

  /** The room beside a title: its indent, the selection's insets and the margin. */
  private static final int TITLE_INDENT = 53;

  private final Consumer<Runnable> opener;

  LibraryTree(Consumer<Runnable> opener) {
    super(new DefaultTreeModel(new DefaultMutableTreeNode()));
    this.opener = opener;
    setName("library");
    getAccessibleContext().setAccessibleName(UI_APP.say("library"));
    setRootVisible(false);
    setShowsRootHandles(true);
    setToggleClickCount(0);
    setScrollsOnExpand(false);
    getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
    putClientProperty("FlatLaf.style", "wideCellRenderer: true");
    setBorder(BorderFactory.createEmptyBorder(UIScale.scale(4), UIScale.scale(4), 0, 0));
    setCellRenderer(new Renderer());
    ToolTipManager.sharedInstance().registerComponent(this);
    for (String key : List.of("ENTER", "SPACE")) {
      registerKeyboardAction(event -> activate(getSelectionPath()), Act.stroke(key), WHEN_FOCUSED);
    }
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
              activate(pathAt(event.getPoint()));
            }
          }
        });
  }

  /** Replaces the rows. Those that were there stay as they were, and new ones unfold if asked. */
  void setRows(List<Row> rows, Predicate<Row> unfoldIfNew) {
    Map<String, Boolean> unfolded = new HashMap<>();
    paths().stream()
        .filter(this::isVisible)
        .forEach(path -> unfolded.put(row(path).id(), isExpanded(path)));
    DefaultMutableTreeNode root = new DefaultMutableTreeNode();
    rows.forEach(row -> root.add(node(row)));
    setModel(new DefaultTreeModel(root));
    for (TreePath path : paths()) {
      Row row = row(path);
      if (unfolded.getOrDefault(row.id(), unfoldIfNew.test(row))) {
        expandPath(path);
      }
    }
    // Unfolding a row has unfolded its game, which remembers that when it is folded again.
    for (TreePath path : paths()) {
      Row row = row(path);
      if (path.getPathCount() == 2 && !unfolded.getOrDefault(row.id(), unfoldIfNew.test(row))) {
        collapsePath(path);
      }
    }
  }

  /** Marks the row with an id as the open one, or none. It unfolds the folders around it. */
  void select(String id) {
    setSelectionPath(
        paths().stream().filter(path -> row(path).id().equals(id)).findFirst().orElse(null));
  }

  /** Unfolds a folder, and scrolls until its own rows are in view. */
  void reveal(String id) {
    for (TreePath path : paths()) {
      if (row(path).id().equals(id)) {
        expandPath(path);
        int first = getRowForPath(path);
        TreePath last =
            path.pathByAddingChild(
                ((DefaultMutableTreeNode) path.getLastPathComponent()).getLastChild());
        Rectangle rows = getRowBounds(first).union(getPathBounds(last));
        // Later, once the tree has grown by the unfolded rows.
        SwingUtilities.invokeLater(
            () -> scrollRectToVisible(new Rectangle(0, rows.y, 1, rows.height)));
      }
    }
  }

  @Override
  public void updateUI() {
    super.updateUI();
    setTransferHandler(null); // Leaves dropped files, Copy and Paste to the window.
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean rewrapped = width != getWidth();
    super.setBounds(x, y, width, height);
    if (rewrapped) {
      setCellRenderer(new Renderer()); // The tree then measures its rows again.
    }
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    TreePath path = pathAt(event.getPoint());
    return path == null || row(path).tip().isEmpty() ? null : PlainLabel.literal(row(path).tip());
  }

  /** Returns the row under a point that is on or after its label, not on its handle. */
  private @Nullable TreePath pathAt(Point point) {
    TreePath path = getClosestPathForLocation(point.x, point.y);
    Rectangle bounds = path == null ? null : getPathBounds(path);
    return bounds != null && point.x >= bounds.x && point.y < bounds.y + bounds.height
        ? path
        : null;
  }

  private void activate(@Nullable TreePath path) {
    Runnable open = path == null ? null : row(path).open();
    if (open != null) {
      opener.accept(open);
    } else if (path != null) {
      setExpandedState(path, !isExpanded(path));
    }
  }

  private List<TreePath> paths() {
    return Collections.list(((DefaultMutableTreeNode) getModel().getRoot()).preorderEnumeration())
        .stream()
        .skip(1)
        .map(node -> new TreePath(((DefaultMutableTreeNode) node).getPath()))
        .toList();
  }

  private static Row row(TreePath path) {
    return (Row) ((DefaultMutableTreeNode) path.getLastPathComponent()).getUserObject();
  }

  private static DefaultMutableTreeNode node(Row row) {
    DefaultMutableTreeNode node = new DefaultMutableTreeNode(row);
    row.children().forEach(child -> node.add(node(child)));
    return node;
  }

  private static final class Renderer extends DefaultTreeCellRenderer {
    private final PlainText title = new PlainText("");

    Renderer() {
      putClientProperty("html.disable", true);
    }

    @Override
    public Component getTreeCellRendererComponent(
        JTree tree,
        Object value,
        boolean chosen,
        boolean open,
        boolean leaf,
        int index,
        boolean focused) {
      super.getTreeCellRendererComponent(tree, value, chosen, open, leaf, index, focused);
      DefaultMutableTreeNode node = (DefaultMutableTreeNode) value;
      if (node.getUserObject() instanceof Row row) {
        setFont((node.getLevel() == 1 ? TextStyle.STRONG : TextStyle.BODY).font());
        setIcon(row.glyph() == null ? null : row.glyph().icon());
        setIconTextGap(6);
        if (row.glyph() == null && row.open() != null) {
          return wrapped(row.label(), tree.getWidth() - UIScale.scale(TITLE_INDENT));
        }
      }
      return this;
    }

    /** A record's title is often longer than the bar is wide. */
    private Component wrapped(String text, int width) {
      title.setText(text);
      title.setFont(getFont());
      title.setForeground(getForeground());
      title.setBorder(getBorder());
      title.setSize(Math.max(width, UIScale.scale(TITLE_INDENT)), Short.MAX_VALUE);
      return title;
    }
  }
}
