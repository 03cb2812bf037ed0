"use strict";
(() => {
  const WHOLE_MOVE = -1;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  let chapter, root, node, step;
  let path = [];

  // People's words only ever reach the page through textContent.
  function make(tag, parent, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function link({ nodes }) {
    for (const each of nodes) {
      each.children = [];
      each.before = nodes[each.parent];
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

  const cells = () => [...byId("cells").children];

  function layCells() {
    const [left, top, width, height] = chapter.box;
    const share = (length, whole) => (100 * length) / whole + "%";
    byId("stage").style.setProperty("--shape", width / height);
    byId("cells").replaceChildren();
    for (const [x, y, name] of chapter.cells) {
      const button = make("button", byId("cells"));
      button.dataset.cell = name;
      button.tabIndex = button.previousSibling ? -1 : 0;
      button.place = [x, y];
      button.onclick = () => activate(button);
      Object.assign(button.style, {
        left: share(x - left, width), top: share(y - top, height),
        width: share(data.cell, width), height: share(data.cell, height),
      });
    }
  }

  const pileOn = (name) => node.position.split(" ").find((part) => part.startsWith(name + ":"))?.split(":")[1] ?? "";

  function nameCells() {
    for (const button of cells()) {
      const pieces = [...pileOn(button.dataset.cell)].map((letter) => chapter.pieces[letter]);
      button.setAttribute("aria-label", [button.dataset.cell, ...pieces].join(", "));
    }
  }

  function hold(names) {
    path = names;
    for (const button of cells()) button.setAttribute("aria-pressed", path.includes(button.dataset.cell));
    byId("unrecorded").hidden = true;
  }

  // The page has no rules, so the cells can play only a move that the record has here.
  function activate(button) {
    const name = button.dataset.cell;
    if (path.length === 1 && path[0] === name) return hold([]);
    const tried = [...path, name].join(" ");
    const ends = (move) => move.path.replace(/ .* /, " ") === tried && !pileOn(name);
    const begun = node.children.some((move) => move.path.startsWith(tried + " "));
    const played = node.children.find((move) => move.path === tried) ?? (!begun && node.children.find(ends));
    if (played) {
      show(played);
      byId("spoken").textContent = [played.label, ...played.steps.map(([sentence]) => sentence)].join(" ");
    } else if (begun || (!path.length && pileOn(name) && !chapter.placingOnly)) {
      const names = [...path, name];
      show(node);
      hold(names);
      byId("spoken").textContent = button.getAttribute("aria-label");
    } else {
      hold([]);
      byId("unrecorded").hidden = false;
      byId("spoken").textContent = byId("unrecorded").textContent;
    }
  }

  // The board is one stop for the Tab key, and the arrows go to the nearest cell in their direction.
  function walk(from, [across, down]) {
    const offset = (to) => [to.place[0] - from.place[0], to.place[1] - from.place[1]];
    const ahead = (to) => offset(to)[0] * across + offset(to)[1] * down;
    const cost = (to) => ahead(to) + 2 * Math.abs(offset(to)[0] * down - offset(to)[1] * across);
    const [next] = cells().filter((to) => ahead(to) > 0).sort((one, other) => cost(one) - cost(other));
    for (const button of next ? cells() : []) button.tabIndex = button === next ? 0 : -1;
    next?.focus();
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
    nameCells();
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
    hold([]);
    byId("steps").querySelectorAll("button").forEach((button, i) => {
      if (i === step) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
    });
    const midMove = stepsDone() < node.steps.length;
    const { status, score } = midMove && node.before ? node.before : node;
    byId("status").textContent = status;
    byId("score").textContent = score;
    byId("spoken").textContent = sentence;
    for (const id of ["first", "back-move", "back-step"]) byId(id).disabled = !node.before;
    for (const id of ["next-step", "next-move", "last"]) {
      byId(id).disabled = !node.children.length && !hasMore();
    }
  }

  function open(index, ply) {
    chapter = data.chapters[index];
    root = chapter.nodes[0];
    byId("facts").textContent = chapter.facts;
    byId("tasks").textContent = chapter.tasks;
    byId("board").setAttribute("viewBox", chapter.box.join(" "));
    layCells();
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
  const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  // A click leaves the focus where it was, so that the arrow keys go on stepping through the game.
  byId("cells").onmousedown = (event) => event.preventDefault();
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  document.onkeydown = (event) => {
    const plain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (plain && ways[event.key] && event.target.place) {
      event.preventDefault();
      walk(event.target, ways[event.key]);
    } else if (plain && keys[event.key] && event.target !== byId("chapter")) {
      event.preventDefault();
      byId(keys[event.key]).click();
    }
  };
  for (const each of data.chapters) {
    link(each);
    make("option", byId("chapter"), each.name);
  }
  byId("chapter").hidden = data.chapters.length < 2;
  byId("chapter").onchange = () => open(byId("chapter").selectedIndex, 0);
  open(0, data.ply);
})();
