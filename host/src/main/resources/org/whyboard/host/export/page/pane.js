/** Scrolls the words beside the board to what is new, and shows a sign while more lie below. */
export function paneView() {
  const pane = byId("pane");
  let said;
  let move;

  function showSign() {
    const end = byId("words").getBoundingClientRect().bottom;
    byId("more").hidden = end - pane.getBoundingClientRect().bottom < 16;
  }

  // scrollIntoView would also scroll the school's page round an iframe.
  function bringIntoView(element, box) {
    if (!element) return;
    const inner = element.getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    box.scrollTop += Math.min(
      inner.top - outer.top - 4,
      Math.max(0, inner.bottom - outer.bottom + 8),
    );
  }

  function show({ view, slide, why, comment, status, moves }) {
    const saying = JSON.stringify([view, slide, why, comment, status.details]);
    if (saying !== said) {
      pane.scrollTop = 0;
      bringIntoView(pane.querySelector("#why [aria-current]"), pane);
    }
    const current = moves.find((each) => each.current)?.action;
    if (current !== move) bringIntoView(pane.querySelector("#moves [aria-current]"), byId("moves"));
    said = saying;
    move = current;
    showSign();
  }

  pane.addEventListener("scroll", showSign);
  window.addEventListener("resize", showSign);
  byId("more").addEventListener("click", () => pane.scrollBy(0, 0.75 * pane.clientHeight));
  return { show };
}
