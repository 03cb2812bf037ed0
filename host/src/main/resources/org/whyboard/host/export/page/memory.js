/** Keeps the pupil's work in the browser, and never writes over what another tab has put there. */
export function openMemory(id, platform) {
  const key = platform ? `whyboard ${id} ${platform.name}` : `whyboard ${id}`;
  let known = null;
  let latest = null;

  /** Private windows and sandboxed frames refuse storage, and any browser's can be full. */
  function withStorage(use) {
    try {
      use(localStorage);
      byId("forgetful").hidden = true;
    } catch {
      byId("forgetful").hidden = Boolean(platform);
    }
  }

  function write(storage) {
    storage.setItem(key, latest);
    known = latest;
  }

  function changedElsewhere(storage) {
    const stored = storage.getItem(key);
    byId("other-tab").hidden = stored === null || stored === known;
    if (!byId("other-tab").hidden) byId("pane").scrollTop = 0;
    return !byId("other-tab").hidden;
  }

  /** Notes a screen, and writes it only once the pupil has done something in this tab. */
  function keep({ save, shortSave }, touched) {
    latest = `${shortSave}\n${save}`;
    if (touched && latest !== known)
      withStorage((storage) => changedElsewhere(storage) || write(storage));
  }

  function forget() {
    withStorage((storage) => storage.removeItem(key));
    known = null;
    memory.saved = "";
    byId("other-tab").hidden = true;
  }

  /** A platform knows who the pupil is, so the browser's copy only adds the games to the same work. */
  function recall() {
    const [shortSave, ...save] = (known ?? "").split("\n");
    return platform && platform.saved !== shortSave ? platform.saved : save.join("\n");
  }

  withStorage((storage) => (known = storage.getItem(key)));
  window.addEventListener("storage", (event) => event.key === key && withStorage(changedElsewhere));
  byId("keep-this-tab").addEventListener("click", () => {
    withStorage(write);
    byId("other-tab").hidden = true;
    byId("pane").focus();
  });
  const memory = { saved: recall(), keep, forget };
  return memory;
}
