/** Scrolls the words beside the board to what is new, and shows a sign while more lie below. */
export function paneView() {
  const pane = byId("pane");
  let said;
  let move;

  function showSign() {
    const end = byId("words").getBoundingClientRect().bottom;
    byId("more").hidden = end - pane.getBoundingClientRect().bottom < 16;
  }

  /** Answers stay in sight under a long text, unless they would leave it no room. A lone Hint does not. */
  function pinChoices() {
    const choices = pane.querySelector(".choices.open");
    const slim = choices?.children.length > 1 && choices.offsetHeight < 0.45 * pane.clientHeight;
    pane.classList.toggle("pinning", slim);
  }

  // scrollIntoView would also scroll the school's page round an iframe.
  function showStep() {
    const step = pane.querySelector("#why [aria-current]");
    if (!step) return;
    // The comment on a move is read after its last step.
    const isLast = step === [...pane.querySelectorAll(".step")].pop();
    const { bottom } = (isLast ? byId("words") : step).getBoundingClientRect();
    const box = pane.getBoundingClientRect();
    pane.scrollTop = Math.min(
      step.getBoundingClientRect().top - box.top - 4,
      bottom - box.bottom + 8,
    );
  }

  function showMove() {
    const list = byId("moves");
    const current = list.querySelector("[aria-current]");
    if (current)
      list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }

  function show({ view, slide, why, comment, status, moves }) {
    const saying = JSON.stringify([view, slide, why, comment, status.details]);
    const current = moves.find((each) => each.current)?.action;
    pinChoices();
    if (saying !== said) {
      pane.scrollTop = 0;
      showStep();
    }
    if (current !== move) showMove();
    said = saying;
    move = current;
    showSign();
  }

  pane.addEventListener("scroll", showSign);
  window.addEventListener("resize", showSign);
  byId("more").addEventListener("click", () => pane.scrollBy(0, 0.75 * pane.clientHeight));
  return { show };
}
