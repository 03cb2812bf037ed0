"use strict";
(() => {
  const WHOLE_MOVE = -1;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  let root, node, step;

  // People's words only ever reach the page through textContent.
  function make(tag, parent, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function link(chapter) {
    for (const each of chapter.nodes) {
      each.children = [];
      each.before = chapter.nodes[each.parent];
      each.before?.children.push(each);
    }
  }

  function listMove(move, into) {
    const followsMove = move.before?.before && into.lastChild === move.before.button;
    move.button = make("button", into, followsMove ? move.label.replace(/^\d+\.{3} /, "") : move.label);
    move.button.className = move.comment ? "noted" : "";
    move.button.onclick = () => show(move);
  }

  function listAfter(from, into) {
    for (let at = from; at.children.length; at = at.children[0]) {
      listMove(at.children[0], into);
      for (const other of at.children.slice(1)) {
        const variation = make("div", into);
        listMove(other, variation);
        listAfter(other, variation);
      }
    }
  }

  function follow(from, plies) {
    let at = from;
    for (let left = plies; left > 0 && at.children.length; left--) at = at.children[0];
    return at;
  }

  function mainLineAncestor() {
    let found = node;
    for (let at = node; at.before; at = at.before) {
      if (at.before.children[0] !== at) found = at.before;
    }
    return found;
  }

  function draw(frame) {
    byId("frame").replaceChildren(...frame.map((part) => {
      const [x, y, sprite] = data.parts[part];
      const use = document.createElementNS(byId("board").namespaceURI, "use");
      use.setAttribute("href", "#s" + sprite);
      use.setAttribute("x", x);
      use.setAttribute("y", y);
      return use;
    }));
  }

  function enter(next) {
    node?.button.removeAttribute("aria-current");
    node = next;
    node.button.setAttribute("aria-current", "true");
    byId("moves").scrollTop = node.button.offsetTop - byId("moves").clientHeight / 2;
    byId("steps").replaceChildren();
    node.steps.forEach(([sentence], index) => {
      make("button", make("li", byId("steps")), sentence).onclick = () => show(node, index);
    });
    byId("move").textContent = node.label;
    byId("comment").textContent = node.comment;
    byId("board").setAttribute("aria-label", node.position);
    byId("tasks").hidden = node !== root || !byId("tasks").textContent;
    byId("why").hidden = !node.steps.length;
    byId("remarks").hidden = !node.comment;
    byId("main-line").hidden = mainLineAncestor() === node;
  }

  const stepsDone = () => (step === WHOLE_MOVE ? node.steps.length : step + 1);

  // A move that the annotator drew on ends with its summary, which carries the drawing.
  const hasMore = () => stepsDone() < node.steps.length || (step !== WHOLE_MOVE && node.drawn);

  function show(next, index = WHOLE_MOVE) {
    if (next !== node) enter(next);
    step = index < node.steps.length ? index : WHOLE_MOVE;
    const [sentence, frame] = node.steps[step] ?? [node.label, node.frame];
    draw(frame);
    byId("steps").querySelectorAll("button").forEach((button, i) => {
      if (i === step) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
    });
    const midMove = stepsDone() < node.steps.length;
    byId("status").textContent = (midMove && node.before ? node.before : node).status;
    byId("spoken").textContent = sentence;
    for (const id of ["first", "back-move", "back-step"]) byId(id).disabled = !node.before;
    for (const id of ["next-step", "next-move", "last"]) {
      byId(id).disabled = !node.children.length && !hasMore();
    }
  }

  function open(index, ply) {
    const chapter = data.chapters[index];
    root = chapter.nodes[0];
    byId("facts").textContent = chapter.facts;
    byId("tasks").textContent = chapter.tasks;
    byId("board").setAttribute("viewBox", chapter.box.join(" "));
    byId("moves").replaceChildren();
    listMove(root, byId("moves"));
    listAfter(root, byId("moves"));
    node = undefined;
    show(follow(root, ply));
  }

  const actions = {
    "first": () => show(root),
    "back-move": () => show(node.before),
    "back-step": () => (stepsDone() > 1 ? show(node, stepsDone() - 2) : show(node.before)),
    "next-step": () => (hasMore() ? show(node, stepsDone()) : show(node.children[0], 0)),
    "next-move": () => show(hasMore() ? node : node.children[0]),
    "last": () => show(follow(node, Infinity)),
    "main-line": () => show(mainLineAncestor()),
  };
  const keys = {
    Home: "first", PageUp: "back-move", ArrowLeft: "back-step",
    ArrowRight: "next-step", PageDown: "next-move", End: "last", m: "main-line",
  };

  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  document.onkeydown = (event) => {
    const plain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (plain && keys[event.key] && event.target !== byId("chapter")) {
      event.preventDefault();
      byId(keys[event.key]).click();
    }
  };
  for (const chapter of data.chapters) {
    link(chapter);
    make("option", byId("chapter"), chapter.name);
  }
  byId("chapter").hidden = data.chapters.length < 2;
  byId("chapter").onchange = () => open(byId("chapter").selectedIndex, 0);
  open(0, data.ply);
})();
