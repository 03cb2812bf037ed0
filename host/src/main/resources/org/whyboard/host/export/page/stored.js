// Stands in for the engine where a page has no rules. It looks up screens that were made at export.

/** Builds a value afresh from the pool, which has each part once. See StoredPool.java. */
function storedValue(pool, number) {
  const entry = pool[number];
  const value = (part) => storedValue(pool, part);
  if (typeof entry !== "object") return entry;
  if (Array.isArray(entry)) return entry.map(value);
  if ("" in entry) return value(entry[""]).join("");
  return Object.fromEntries(Object.entries(entry).map(([name, part]) => [name, value(part)]));
}

/**
 * How a task stands: R right first time, H right after a miss or a hint, S shown, W not right so
 * far, or else the moves of the first try at it, which are none until it has begun.
 */
const STORED_ANSWER = /^([RHSW]|[0-9a-z]*)$/;
const storedIsDone = (answer) => ["R", "H", "S"].includes(answer);

/** Adds what a screen tells of a task to what was known. */
function storedAnswer(known, { result, line }) {
  if (storedIsDone(known)) return known;
  if (result === "shown") return "S";
  const firstTry = known !== "W" && (line.startsWith(known) || known.startsWith(line));
  if (result === "right") return firstTry ? "R" : "H";
  if (!firstTry || !line) return "W";
  return line.length > known.length ? line : known;
}

/** Reads saved work. What is damaged, or is from other screens than these, counts as none. */
function storedWork(data, text) {
  const { edition, start, stops, tasks } = data;
  const none = { edition, at: start, reached: 0, answers: tasks.map(() => "") };
  try {
    const { at, reached, answers, ...saved } = JSON.parse(text);
    const fits =
      saved.edition === edition &&
      Number.isInteger(at) &&
      at in stops &&
      Number.isInteger(reached) &&
      reached <= 100 &&
      answers.length === tasks.length &&
      answers.every((answer) => typeof answer === "string" && STORED_ANSWER.test(answer));
    return fits ? { edition, at, reached, answers } : none;
  } catch {
    return none;
  }
}

class StoredPage {
  #data;
  #onScreen;
  #work;
  #acted = 0;
  #defs;
  #timer;
  /** The cells of a move that has been begun. */
  #held = [];
  /** Where a drag began. */
  #pressed = null;
  #remark = "";

  constructor(data, onScreen) {
    this.#data = data;
    this.#onScreen = onScreen;
    this.#defs = data.defs;
    this.#work = storedWork(data, "");
  }

  get #stop() {
    return this.#data.stops[this.#work.at];
  }

  act(action) {
    const [verb, argument = ""] = action.split(/ (.*)/s);
    if (verb === "start" || verb === "restart") {
      this.#work = storedWork(this.#data, argument.replace(/^\S*/, ""));
      this.#go(this.#work.at);
    } else if (["cell", "lift", "drop"].includes(verb)) {
      this.#go(this.#stop.links.touch);
      this.#remark = "";
      this.#handle(verb, argument, storedValue(this.#data.pool, this.#stop.taps));
    } else if (verb === "put-back") {
      this.#go(this.#work.at);
    } else {
      this.#go(this.#target(verb, argument));
    }
    this.#acted++;
    this.#send();
  }

  #target(verb, argument) {
    const { chapters, stops } = this.#data;
    const { links, chapter } = this.#stop;
    if (verb === "chapter") return chapters[argument]?.start;
    if (verb === "move") return chapters[chapter].listed[argument];
    const target = links[`${verb} ${argument}`.trim()];
    const finished = verb === "back" && "back-when-done" in links;
    return finished && this.#isDone(stops[target].chapter) ? links["back-when-done"] : target;
  }

  /** Goes to a stop. An action that does not fit has none. */
  #go(at) {
    if (!Number.isInteger(at)) return;
    const work = this.#work;
    work.at = at;
    work.reached = Math.max(work.reached, this.#stop.percent);
    for (const note of storedValue(this.#data.pool, this.#stop.notes)) {
      work.answers[note.task] = storedAnswer(work.answers[note.task], note);
    }
    this.#held = [];
    this.#remark = "";
  }

  #handle(verb, name, taps) {
    const inHand = name === this.#held.at(-1);
    if (verb === "lift") {
      this.#pressed = name;
      if (!inHand && taps.pieces.split(" ").includes(name)) this.#held = [name];
    } else if (verb === "cell") {
      this.#tap(name, taps);
    } else if (this.#pressed === this.#held.at(-1)) {
      if (!inHand) this.#tap(name, taps);
    } else if (name === this.#pressed || taps.otherwise === "choose") {
      // The drag carried nothing, so it was an unsteady tap, or points at an answer.
      this.#tap(name, taps);
    } else {
      this.#refuse(taps);
    }
  }

  #tap(name, taps) {
    const held = this.#held;
    const again = name === held.at(-1);
    const path = (again ? held : [...held, name]).join(" ");
    if (!again && Object.keys(taps.paths).some((known) => known.startsWith(`${path} `))) {
      held.push(name);
    } else if (Object.hasOwn(taps.paths, path)) {
      this.#go(taps.paths[path]);
    } else if (again) {
      this.#held = [];
    } else if (held.length < 2 && taps.pieces.split(" ").includes(name)) {
      this.#held = [name];
    } else {
      this.#refuse(taps);
    }
  }

  #refuse({ otherwise }) {
    this.#held = [];
    this.#remark = this.#data.words[otherwise];
  }

  #isDone(chapter) {
    const answers = this.#work.answers.filter((_, task) => this.#data.tasks[task] === chapter);
    return answers.length > 0 && answers.every(storedIsDone);
  }

  #score() {
    const { answers, reached } = this.#work;
    const total = answers.length;
    const done = answers.filter(storedIsDone).length;
    const right = answers.filter((answer) => answer === "R").length;
    const progress = total ? Math.floor((100 * done) / total) : reached;
    const summary = this.#data.words.score.replace("{done}", done).replace("{right}", right);
    return {
      name: "",
      total,
      done,
      right,
      games: 0,
      finished: progress === 100,
      progress,
      summary,
    };
  }

  #showHeld(board) {
    const marks = storedValue(this.#data.pool, this.#data.chapters[this.#stop.chapter].held);
    // The marks lie between the board, which is the first element, and the pieces.
    const under = this.#held.map((name) => marks[name]).join("");
    board.picture = board.picture.replace(">", `>${under}`);
    board.cells.find((cell) => cell.name === this.#held.at(-1)).state = "held";
  }

  #send() {
    const { pool, chapters, names, pause } = this.#data;
    const stop = this.#stop;
    const screen = { pending: false, ...storedValue(pool, stop.screen) };
    const work = this.#score();
    const save = JSON.stringify(this.#work);
    if (this.#held.length) this.#showHeld(screen.board);
    screen.status.details = this.#remark || (stop.ends && work.summary) || screen.status.details;
    clearTimeout(this.#timer);
    if (screen.pending) this.#timer = setTimeout(() => this.#goOn(), pause);
    this.#onScreen({
      ...screen,
      tabs: [],
      acted: this.#acted,
      defs: this.#defs,
      moves: chapters[stop.chapter].moves.map((move, index) => ({
        ...move,
        current: index === stop.move,
      })),
      chapters: names.map((name, index) => ({
        ...name,
        current: index === stop.chapter,
        done: this.#isDone(index),
      })),
      work,
      save,
      shortSave: save,
    });
    this.#defs = "";
  }

  /** Plays a puzzle's reply. */
  #goOn() {
    this.#go(this.#stop.links.forward);
    this.#send();
  }
}

/** Gives `{ act(action) }`, and calls `onScreen` with each screen as the engine's worker would. */
// biome-ignore lint/correctness/noUnusedVariables: used by engine-link.js
function storedEngine(data, onScreen) {
  return new StoredPage(data, onScreen);
}
