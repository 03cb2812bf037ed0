const VOICE_ICONS = {
  question: "ask",
  discuss: "ask",
  puzzle: "ask",
  hint: "bulb",
  right: "tick",
  solved: "tick",
  wrong: "cross",
  refused: "cross",
};
const ASKING_VOICES = ["question", "wrong", "puzzle", "hint"];

/** Shows what a screen says: the status, the slide, the rules' reasons and people's comments. */
export function showWords({ view, status, heading, progress, slide, why, comment }) {
  fill(byId("status"), status.pictures.map(drawing), make("span", {}, status.title));
  fillOrHide(byId("details"), status.details);
  fillOrHide(byId("score"), paragraphs(status.score));
  fillOrHide(byId("heading"), heading !== slide?.sentence && heading);
  byId("heading").classList.toggle("repeated", heading === document.title);
  fillOrHide(byId("progress"), view === "lesson" && progress);
  fillOrHide(byId("facts"), view !== "lesson" && progress);
  byId("slide").dataset.voice = slide?.voice ?? "";
  byId("slide").dataset.asks = ASKING_VOICES.includes(slide?.voice) ? "true" : "";
  fillOrHide(byId("slide"), slide ? slideParts(slide) : []);
  fillOrHide(byId("why"), why.map(explanation));
  fill(byId("paragraphs"), paragraphs(comment));
  byId("comment").hidden = !comment.length;
}

function paragraphs(lines) {
  return lines.map((line) => make("p", {}, line));
}

function group(tag, name, children) {
  return children.length > 0 && make(tag, { class: name }, children);
}

function slideParts({ voice, label, sentence, points, choices, piles, sides }) {
  const point = (text) => make("li", {}, voice === "recap" && icon("tick"), make("span", {}, text));
  // Piles help to choose an answer, but on a phone they would push a puzzle's Hint out of sight.
  const puzzling = voice === "puzzle" || voice === "hint";
  return [
    make("h3", {}, VOICE_ICONS[voice] && icon(VOICE_ICONS[voice]), label, " "),
    make("p", { id: "sentence" }, sentence),
    group(voice === "activity" ? "ol" : "ul", "points", points.map(point)),
    !puzzling && pileRow(piles),
    group(
      "div",
      choices.some(({ action }) => action) ? "choices open" : "choices",
      choices.map(choiceButton),
    ),
    puzzling && pileRow(piles),
    group("div", "sides", sides.map(sideFigure)),
  ];
}

function choiceButton({ label, action, picture, right }) {
  return make(
    "button",
    { "data-action": action, disabled: !action, class: right && "right" },
    right && icon("tick"),
    drawing(picture),
    make("span", {}, label),
  );
}

function sideFigure({ title, picture, lines }) {
  return make("div", {}, make("h4", {}, title), drawing(picture), paragraphs(lines));
}

function pileRow(piles) {
  const pile = ({ cell, before, after, text, label }) =>
    make(
      "span",
      { class: "pile", role: "img", "aria-label": label },
      make("span", { class: "change" }, drawing(before), before && icon("arrow"), drawing(after)),
      make("span", {}, make("b", {}, cell), text && make("span", { class: "gain" }, ` ${text}`)),
    );
  return group("span", "piles", piles.map(pile));
}

function explanation({ title, refused, notes, piles, hops }) {
  const hop = (each) =>
    make(
      "div",
      { class: "hop" },
      each.title && make("h4", {}, each.title),
      each.sentences.map(step),
    );
  return make(
    "div",
    { class: refused ? "card refused" : "card" },
    title && make("h3", {}, refused && icon("cross"), title),
    hops.map(hop),
    paragraphs(notes),
    pileRow(piles),
  );
}

function step({ badge, text, action, current, piles }) {
  return make(
    action ? "button" : "div",
    { class: "step", "data-action": action, "aria-current": current && "step" },
    badge && make("span", { class: "badge" }, badge, " "),
    make("span", { class: "said" }, make("span", {}, text), pileRow(piles)),
  );
}
