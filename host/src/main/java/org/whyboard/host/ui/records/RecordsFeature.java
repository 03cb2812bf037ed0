package org.whyboard.host.ui.records;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;

/** The list of a file's games, and marking a class's games. */
public final class RecordsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    MistakeOpener opener = new MistakeOpener(workbench);
    Supplier<MarkingWindow> marking = new LazyMarking(workbench, opener);
    CollectionBrowser browser =
        new CollectionBrowser(workbench, files -> marking.get().mark(files));
    Act mark = Act.of("teach.mark", Messages.text("mark.action"), () -> marking.get().show());
    workbench.addActions(Menu.FILE, browser.action());
    workbench.addActions(Menu.TEACH, mark.key("menu shift M"));
    workbench.hooks().browseCollection.add(browser::browse);
    workbench.hooks().markFiles.add(files -> marking.get().mark(files));
    workbench.onDispose(workbench.session().listen(browser::follow));
    workbench.onDispose(workbench.session().listen(opener::follow));
    workbench.onDispose(browser::cancel);
    browser.showOpen();
  }

  /** Most sessions mark nothing, so the window is not built at start-up. */
  private static final class LazyMarking implements Supplier<MarkingWindow> {
    private final Workbench workbench;
    private final MistakeOpener opener;
    private @Nullable MarkingWindow window;

    LazyMarking(Workbench workbench, MistakeOpener opener) {
      this.workbench = workbench;
      this.opener = opener;
    }

    @Override
    public MarkingWindow get() {
      if (window == null) {
        window = new MarkingWindow(workbench, opener);
        workbench.onDispose(window::dispose);
      }
      return window;
    }
  }
}
