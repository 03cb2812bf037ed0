/** Turns a drag from a piece into `lift` and `drop`. Anything shorter stays a click. */
export function listenForDrags(board, send) {
  const cells = byId("cells");
  const carried = byId("carried");
  let press = null;
  let dragged = false;

  function carry({ clientX, clientY }) {
    const { size } = press;
    carried.style.cssText = `display: block; width: ${size}px; height: ${size}px;
      left: ${clientX - size / 2}px; top: ${clientY - size / 2}px`;
  }

  function release(action) {
    if (press && dragged) send(action);
    press = null;
    carried.style.display = "none";
  }

  cells.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const { target, clientX: x, clientY: y } = event;
    dragged = false;
    press = target.matches(".piece")
      ? { name: target.dataset.cell, size: target.offsetWidth, x, y }
      : null;
  });

  document.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (!dragged && Math.hypot(event.clientX - press.x, event.clientY - press.y) > press.size / 3) {
      dragged = true;
      carried.setAttribute("viewBox", board.viewBoxOf(press.name));
      send(`lift ${press.name}`);
    }
    if (dragged) carry(event);
  });

  document.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const name = document.elementFromPoint(event.clientX, event.clientY)?.dataset.cell;
    release(name ? `drop ${name}` : "put-back");
  });

  document.addEventListener("pointercancel", () => release("put-back"));
  document.addEventListener("keydown", (event) => event.key === "Escape" && release("put-back"));

  // A drag that ends where it began is followed by a click, which would put the piece back.
  cells.addEventListener("click", (event) => {
    if (dragged && event.detail > 0) event.stopPropagation();
  });
}
