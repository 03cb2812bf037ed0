const STEPPING = ["first", "back-move", "back", "forward", "forward-move", "last"];

/** Shows the controls that a screen offers. Each carries its action, for input.js to send. */
export function showControls({ tabs, buttons, moves, chapters }) {
  const tab = ({ label, action, current }) =>
    make("button", { "data-action": action, "aria-current": current && "page" }, label);
  // A main button takes the place of Next, unless the row is full of arrows.
  const crowded = buttons.filter(({ action }) => STEPPING.includes(action)).length > 2;
  const placeOf = ({ action, main }) => {
    if (action === "turn") return "turn";
    return STEPPING.includes(action) || (main && !crowded) ? "steps" : "offers";
  };
  fillOrHide(byId("tabs"), tabs.length > 1 ? tabs.map(tab) : []);
  for (const id of ["turn", "offers", "steps"]) {
    fillOrHide(byId(id), buttons.filter((each) => placeOf(each) === id).map(actionButton));
  }
  fill(byId("chapters"), chapters.map(chapterItem));
  byId("open-chapters").hidden = !chapters.length;
  fill(byId("moves"), moveLines(moves));
  byId("move-list").hidden = !moves.length;
}

function actionButton({ action, label, enabled, main }) {
  const sign = (action === "turn" || STEPPING.includes(action)) && icon(action);
  const attributes = { "data-action": action, disabled: !enabled, class: main && "main" };
  return sign && !main
    ? make("button", { ...attributes, class: "sign", "aria-label": label, title: label }, sign)
    : make("button", attributes, make("span", {}, label), sign);
}

function chapterItem({ label, action, current, done }, index) {
  const mark = done ? { role: "img", "aria-label": byId("chapters").dataset.done } : {};
  return make(
    "li",
    {},
    make(
      "button",
      { "data-action": action, "aria-current": current && "true" },
      make(
        "span",
        { class: done ? "mark right" : "mark", ...mark },
        done ? icon("tick") : String(index + 1),
      ),
      make("span", {}, label),
    ),
  );
}

/** Sets the moves as a book does: each variation on a line of its own, indented by its depth. */
function moveLines(moves) {
  const lines = [];
  moves.forEach(({ label, action, depth, noted, current }, index) => {
    if (depth !== moves[index - 1]?.depth) {
      lines.push(make("div", { class: depth && "variation", style: `--depth: ${Number(depth)}` }));
    }
    const attributes = {
      "data-action": action,
      "aria-current": current && "true",
      class: noted && "noted",
      // The stepping keys go along the main line, so Tab has to reach only the variations.
      tabindex: !current && index > 0 && !depth && "-1",
    };
    lines[lines.length - 1].append(make("button", attributes, label));
  });
  return lines;
}
