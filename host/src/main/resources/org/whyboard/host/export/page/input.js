const DOUBLE_TAP_MILLIS = 350;
const DOUBLE_TAP_PIXELS = 16;
const STEP_KEYS = {
  Home: "first",
  PageUp: "back-move",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageDown: "forward-move",
  End: "last",
  m: "return",
  M: "return",
};
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

/** Turns clicks, taps and keys into actions, and opens and closes the dialogs. */
export function listenForInput(board, send) {
  let lastTap = null;

  /** Tapping Next or a piece twice is meant. Answering twice is not, nor hitting what has just come up. */
  function isStrayTap(event, button) {
    const { cell, action } = button.dataset;
    const asked = ["question", "wrong"].includes(byId("slide").dataset.voice);
    const tap = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      meaning: cell ? "cell" : `${action} ${button.textContent}`,
      once: cell ? asked : /^(choice|reveal|skip)/.test(action),
    };
    const first = lastTap;
    const stray =
      first !== null &&
      tap.time - first.time < DOUBLE_TAP_MILLIS &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PIXELS &&
      (first.once || tap.meaning !== first.meaning);
    if (!stray) lastTap = tap;
    return stray;
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    // A click from the keyboard or from a script has no detail.
    if (!button || (event.detail > 0 && isStrayTap(event, button))) return;
    const { cell, action, opens, closes, reloads } = button.dataset;
    if (action || opens || closes !== undefined) closeDialogs();
    if (cell) send(`cell ${cell}`);
    if (action) send(action);
    if (opens) byId(opens).showModal();
    if (reloads !== undefined) location.reload();
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && event.repeat) event.preventDefault();
    const busy = target.matches("input, textarea") || document.querySelector("dialog[open]");
    if (busy || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === "Escape") {
      send("put-back");
    } else if (target.dataset.cell && DIRECTIONS[key]) {
      event.preventDefault();
      board.walk(target, DIRECTIONS[key]);
    } else if (byId("buttons").querySelector(`[data-action="${STEP_KEYS[key]}"]`)) {
      event.preventDefault();
      // A held key would run through a puzzle's hints.
      if (!(event.repeat && byId("slide").dataset.asks)) send(STEP_KEYS[key]);
    }
  });
}
