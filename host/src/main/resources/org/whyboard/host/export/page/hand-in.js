/** Shows the pupil's work, and saves or copies its record. `settled` waits for the engine. */
export function handInView(send, settled, platform) {
  const name = byId("name");
  const text = byId("record");
  let work;

  function report(id) {
    for (const line of byId("outcome").children) line.hidden = line.id !== id;
    text.hidden = id !== "not-copied";
  }

  function taskItem({ label, right, done, text: verdict, action }) {
    return make(
      "li",
      {},
      make(
        "button",
        { "data-action": action },
        make(
          "span",
          { class: right ? "mark right" : "mark" },
          done && icon(right ? "tick" : "book"),
        ),
        make("span", {}, label, " ", make("span", { class: "small" }, verdict)),
      ),
    );
  }

  function save() {
    const url = URL.createObjectURL(new Blob([work.record], { type: "application/octet-stream" }));
    make("a", { href: url, download: work.file }).click();
    fill(byId("file"), work.file);
    report("saved");
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(work.record);
      report("copied");
    } catch {
      text.value = work.record;
      report("not-copied");
      text.focus();
      text.select();
    }
  }

  const onceNamed = (handOver) => async () => {
    await settled();
    if (!name.value.trim()) {
      report("nameless");
      name.focus();
    } else if (work.record) {
      handOver();
    }
  };

  /** `upToDate` is false while the engine has yet to hear of the latest letters. */
  function show(screen, upToDate) {
    if (screen.work.record !== work?.record) report(null);
    work = screen.work;
    byId("work").hidden = screen.view !== "work";
    if (upToDate && document.activeElement !== name) name.value = work.name;
    fill(byId("summary"), work.summary);
    fillOrHide(byId("tasks"), (work.tasks ?? []).map(taskItem));
  }

  name.readOnly = Boolean(platform?.name);
  byId("private").hidden = Boolean(platform);
  byId("platform").hidden = !platform;
  name.addEventListener("input", () => send(`name ${name.value}`));
  byId("save").addEventListener("click", onceNamed(save));
  byId("copy").addEventListener("click", onceNamed(copy));
  return { show };
}
