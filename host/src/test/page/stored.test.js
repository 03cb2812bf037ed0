// The page of a stranger's plugin, which has no engine.
import assert from "node:assert/strict";
import { join } from "node:path";
import { before, test } from "node:test";
import {
  cell,
  control,
  exportPage,
  open,
  PHONE,
  play,
  press,
  scratch,
  settled,
  spoken,
  whyboard,
} from "./harness.js";

const GAME = `[Variant "slides"]
1. f4-f1 {Straight <script>down</script>.} g4-i4 (1... d7-i7 {The other way.}) 2. i1-g1 *`;

const LESSON = `[Lesson "Sliding"] [Event "Two questions"] [Variant "slides"]
{[%ask legal f4-f3] [%note For the teacher.]} 1. f4-f1 {[%ask move]} g4-i4 *

[Lesson "Sliding"] [Event "Home in two"] [Variant "slides"]
[FEN "light e4:l a5:l d6:d"] [Goal "enter-corner piece=e4 moves=2"]
{[%hint Go up first.]} 1. e4-e10 d6-d1 2. e10-i10 *`;

const UNJUDGED = /cannot judge that move/;

let game;
let lesson;

async function install(id, ...start) {
  await whyboard("plugin", "new", scratch(id), ...start);
  await whyboard("plugin", "build", scratch(id));
  await whyboard("plugin", "install", join(scratch(id), "target", `${id}.jar`), "--yes");
}

before(async () => {
  await install("slides", "--from", "outwit");
  game = await exportPage(GAME);
  lesson = await exportPage(LESSON);
});

const voice = (page) => page.locator("#slide").getAttribute("data-voice");
const current = (page) => page.locator("#moves [aria-current]").textContent();
const picture = (page) => page.locator("#picture").innerHTML();

async function goOnTo(page, wanted) {
  for (let presses = 0; (await voice(page)) !== wanted; presses++) {
    assert.ok(presses < 20, `No ${wanted} slide comes.`);
    await press(page, "forward");
  }
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Runs the page's own screens apart from it. Gives the `work` and `save` after each list. */
function after(page, ...lists) {
  return page.evaluate(async (all) => {
    const text = atob(document.getElementById("data").textContent);
    const bytes = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    const unpacked = bytes.stream().pipeThrough(new DecompressionStream("gzip"));
    const data = await new Response(unpacked).json();
    return all.map((actions) => {
      let screen;
      const engine = window.storedEngine(data, (next) => (screen = next));
      for (const action of actions) {
        if (action !== "on") engine.act(action);
        else while (!/question|puzzle/.test(screen.slide.voice)) engine.act("forward");
      }
      return { ...screen.work, save: screen.shortSave };
    });
  }, lists);
}

test("a game goes step by step, and into a variation and back", async (t) => {
  const page = await open(t, game);
  assert.equal(await page.locator("#engine").textContent(), "");
  assert.equal(await page.locator('[data-action^="view"], [data-action="turn"]').count(), 0);
  const start = await picture(page);

  await press(page, "forward");
  assert.match(await spoken(page), /from f4 to f1/);
  await press(page, "forward");
  assert.match(await page.locator("#why [aria-current]").textContent(), /edge of the board/);
  assert.match(await spoken(page), /Straight <script>down<\/script>\./);
  await press(page, "move 3");
  assert.match(await spoken(page), /The other way\./);
  await press(page, "return");
  await press(page, "last");
  assert.match(await current(page), /i1-g1/);
  await reload(page);
  assert.match(await current(page), /i1-g1/);
  await press(page, "first");
  assert.equal(await picture(page), start);
});

test("cells play a recorded move, by taps or a drag, and no other is judged", async (t) => {
  const page = await open(t, game);
  const start = await picture(page);

  await play(page, "f4");
  assert.equal(await cell(page, "f4").getAttribute("aria-pressed"), "true");
  assert.notEqual(await picture(page), start);
  await play(page, "f3");
  assert.match(await spoken(page), UNJUDGED);
  assert.equal(await picture(page), start);

  await play(page, "e5", "f4", "f1");
  assert.match(await spoken(page), /edge of the board/);
  assert.doesNotMatch(await spoken(page), UNJUDGED);
  await cell(page, "d7").dragTo(cell(page, "i7"));
  await settled(page);
  assert.match(await current(page), /d7-i7/);
});

test("a placing is one tap, and a page opens at its ply", async (t) => {
  await install("corners", "--blank");
  const page = await open(
    t,
    await exportPage('[Variant "corners"] 1. a1 b2 2. d4 *', "--ply", "1"),
  );
  assert.match(await current(page), /a1/);

  await play(page, "c3");
  assert.match(await spoken(page), UNJUDGED);
  await play(page, "b2");
  assert.match(await spoken(page), /places a piece on b2/);
});

test("a lesson is done by touch, and goes on after a reload", async (t) => {
  const page = await open(t, lesson, { device: PHONE });
  await goOnTo(page, "question");
  assert.ok(await control(page, "forward").isDisabled());
  await play(page, "f4");
  assert.match(await spoken(page), /Choose one of the answers first/);
  await press(page, "choice 0");
  assert.equal(await voice(page), "wrong");

  await reload(page);
  assert.equal(await voice(page), "wrong");
  await press(page, "choice 1");
  assert.equal(await voice(page), "right");
  await goOnTo(page, "question");
  await play(page, "g4", "i4");
  assert.equal(await voice(page), "right");

  await goOnTo(page, "puzzle");
  assert.doesNotMatch(await spoken(page), /e10|Go up first/);
  await play(page, "a5", "a10");
  assert.match(await spoken(page), UNJUDGED);
  await play(page, "e4", "e10");
  assert.match(await spoken(page), /d6-d1/);
  await play(page, "e10", "i10");
  assert.equal(await voice(page), "solved");
  await goOnTo(page, "end");
  assert.match(await spoken(page), /done 3 of 3 tasks, and got 2 right first time/);
  assert.equal(await page.locator("#chapters .right").count(), 2);
});

test("the score counts first answers, and damaged work counts as none", async (t) => {
  const page = await open(t, lesson);
  const puzzle = ["start 1", "chapter 1", "on"];
  const begin = ["cell e4", "cell e10", "forward"];
  const solve = [...begin, "cell e10", "cell i10"];
  const works = await after(
    page,
    ["start 1", "on", "choice 1"],
    ["start 1", "on", "choice 0", "back", "choice 1"],
    ["start 1", "on", "reveal", "back", "choice 1"],
    [...puzzle, ...begin, "back", ...solve],
    [...puzzle, "choice 0", ...solve],
    [...puzzle, "choice 0", "choice 0", "choice 0", ...solve],
    [...puzzle, ...solve, "restart"],
  );
  const score = ({ done, right, progress }) => `${done} ${right} ${progress}`;
  assert.deepEqual(works.map(score), [
    "1 1 33",
    "1 0 33",
    "1 0 33",
    "1 1 33",
    "1 0 33",
    "1 0 33",
    "0 0 0",
  ]);

  const { save } = works[0];
  const changed = (change) => JSON.stringify({ ...JSON.parse(save), ...change });
  const saves = [save, save.slice(0, -5), "null", changed({ at: 1e6 }), changed({ edition: 0 })];
  const resumed = await after(page, ...saves.map((text) => [`start 1 ${text}`]));
  assert.deepEqual(resumed.map(score), ["1 1 33", "0 0 0", "0 0 0", "0 0 0", "0 0 0"]);
});

test("a game with no questions is finished at its last move", async (t) => {
  const works = await after(
    await open(t, game),
    ["start 1", "forward-move"],
    ["start 1", "last", "first"],
  );
  assert.deepEqual(
    works.map(({ progress, finished }) => [progress, finished]),
    [
      [33, false],
      [100, true],
    ],
  );
});
