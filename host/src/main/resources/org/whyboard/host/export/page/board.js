/** Shows the painter's picture, with a button over each cell. `onStill` is told when an animation ends. */
export function boardView(onStill) {
  const cells = byId("cells");
  let board;
  let painted;
  let playing = 0;

  function paint(svg) {
    if (svg !== painted) byId("picture").innerHTML = painted = svg;
  }

  function play({ millis, frames }) {
    const start = performance.now();
    const tick = () => {
      const frame = frames[Math.floor((performance.now() - start) / millis)];
      paint(frame ?? board.picture);
      playing = frame === undefined ? 0 : requestAnimationFrame(tick);
      if (!playing) onStill();
    };
    paint(frames[0]);
    playing = requestAnimationFrame(tick);
  }

  function layCells() {
    const laid = [...cells.children].map((button) => button.dataset.cell);
    const share = (length, whole) => `${(100 * length) / whole}%`;
    const [left, top, width, height] = board.box;
    if (laid.join() !== board.cells.map((cell) => cell.name).join()) {
      const buttons = board.cells.map(({ name }) =>
        make("button", { "data-cell": name, tabindex: "-1" }),
      );
      buttons[0].tabIndex = 0;
      cells.replaceChildren(...buttons);
    }
    board.cells.forEach((cell, index) => {
      const button = cells.children[index];
      button.setAttribute("aria-label", cell.label);
      button.setAttribute("aria-pressed", cell.state === "held");
      button.dataset.state = cell.state;
      button.classList.toggle("piece", cell.piece);
      button.style.left = share(cell.x - left, width);
      button.style.top = share(cell.y - top, height);
      button.style.width = share(board.cell, width);
      button.style.height = share(board.cell, height);
    });
  }

  function isChequered() {
    const beside = (a, b) => a.y === b.y && Math.abs(a.x - b.x) < 1.5 * board.cell && a !== b;
    return !board.cells.some((a) => board.cells.some((b) => beside(a, b)));
  }

  /** Moves the focus to the nearest cell in a direction. */
  function walk(button, [across, down]) {
    const from = board.cells.find((cell) => cell.name === button.dataset.cell);
    const ahead = (to) => (to.x - from.x) * across + (to.y - from.y) * down;
    const aside = (to) => Math.abs((to.x - from.x) * down - (to.y - from.y) * across);
    // Where only every other square is played on, going straight up would skip every other row.
    // So Up and Down zigzag there, within a pair of columns.
    const pair = (cell) => Math.floor((cell.x - board.box[0]) / board.cell / 2);
    const zigzag = (to) => 9 * ahead(to) + (pair(to) === pair(from) ? 0 : aside(to));
    const cost = down && isChequered() ? zigzag : (to) => ahead(to) + 4 * aside(to);
    const [next] = board.cells.filter((to) => ahead(to) > 0).sort((a, b) => cost(a) - cost(b));
    cells.children[board.cells.indexOf(next)]?.focus();
  }

  // The board is one stop for the Tab key: the cell that had the focus last.
  cells.addEventListener("focusin", (event) => {
    for (const button of cells.children) button.tabIndex = button === event.target ? 0 : -1;
  });

  // A click leaves the focus where it was, so that the arrow keys go on stepping through the game.
  cells.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
  });

  function show(screen) {
    const changed = screen.board.picture !== board?.picture;
    board = screen.board;
    byId("board").setAttribute("viewBox", board.box.join(" "));
    byId("app").style.setProperty("--shape", board.box[2] / board.box[3]);
    layCells();
    if (!changed && !screen.animation) return;
    cancelAnimationFrame(playing);
    playing = 0;
    if (screen.animation?.frames.length) play(screen.animation);
    else paint(board.picture);
  }

  function viewBoxOf(name) {
    const { x, y } = board.cells.find((cell) => cell.name === name);
    return [x, y, board.cell, board.cell].join(" ");
  }

  return { show, walk, viewBoxOf, isMoving: () => playing !== 0 };
}
