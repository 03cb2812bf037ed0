// Playing a friend or the computer, coming back later, and playing on a school's web site.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardHas, button, moves, shows, slideIs } from "./eyes.js";
import {
  activate,
  exportPage,
  open,
  PHONE,
  play,
  press,
  profile,
  scratch,
  serve,
  settled,
  visit,
  whyboard,
} from "./harness.js";

const lesson = await exportPage(`
[Lesson "Stopping"]
[Variant "outwit"]

{[%ask legal f4-f3] [%ask stop]} 1. f4-f1 *
`);

async function newGame(page, ...choices) {
  await press(page, "view play");
  await activate(page, button(page, "New game"));
  for (const choice of choices) await page.getByRole("radio", { name: choice }).check();
  await activate(page, button(page, "Start the game"));
}

test("two friends take turns, and may take a move back", async (t) => {
  const page = await open(t, lesson, { device: PHONE });
  await newGame(page, "A friend");
  await play(page, "f4", "f1");
  await shows(page, "#status", "Dark to move");
  await play(page, "g3");
  await shows(page, "#why .refused", "Dark's turn");
  await play(page, "g4", "a4");
  await activate(page, button(page, "Take back"));
  await boardHas(page, { f1: "Light chip", g4: "Dark chip", a4: "empty" });
  assert.deepEqual(await moves(page), ["1. f4-f1"]);
});

test("the computer replies from a worker, and its game is marked as legal", async (t) => {
  const page = await open(t, lesson);
  assert.equal(page.workers().length, 1);
  await newGame(page, "medium", "Dark");
  assert.equal((await moves(page)).length, 1);
  await shows(page, "#status", "Dark to move");
  await play(page, "h3");
  const target = await page.locator("[data-state=target]").first().getAttribute("data-cell");
  await play(page, target);
  assert.equal((await moves(page)).length, 3);
  await shows(page, "#why", `Dark slides the chip from h3 to ${target}.`);
  await shows(page, "#why", "Light slides");

  await press(page, "view work");
  await page.getByLabel("Your name").fill("Ben");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    activate(page, button(page, "Save as a file")),
  ]);
  await download.saveAs(scratch("ben.pdn"));
  const rows = (await whyboard("mark", scratch("ben.pdn"), "--json")).trim().split("\n");
  const game = rows.map(JSON.parse).find(({ kind }) => kind === "game");
  assert.deepEqual([game.legal, game.plies], [true, 3]);
  assert.match(game.players, /Ben/);
});

test("a pupil closes the page and carries on, until the next one starts again", async (t) => {
  let page = await open(t, lesson, { device: PHONE });
  const reopen = async () => {
    await page.close();
    page = await visit(page.context(), page.url());
  };
  while (await button(page, "Next").isEnabled()) await press(page, "forward");
  await activate(page, button(page, "No"));
  await press(page, "forward");
  await newGame(page, "easy", "Light");
  await play(page, "f4", "f1");
  const played = await moves(page);

  await reopen();
  await shows(page, "#resumed", "Welcome back");
  assert.deepEqual(await moves(page), played);
  await play(page, "f1", "d1");
  assert.equal((await moves(page)).length, 4, "the computer has kept its seat");
  await press(page, "view study");
  await slideIs(page, "question");
  await press(page, "view work");
  await shows(page, "#summary", "1 of 3 tasks, and got 1 right");

  await activate(page, page.locator("#start-again"));
  await press(page, "restart");
  await reopen();
  await press(page, "view work");
  await shows(page, "#summary", "0 of 3 tasks");
  await press(page, "view play");
  assert.deepEqual(await moves(page), []);
});

test("a page of a game and a position works in an iframe", async (t) => {
  const board = scratch("board.html");
  await whyboard("export", "--game", "outwit", "--position", "light e10:l f6:d", "-o", board);

  async function winInFrame(t, sandbox) {
    const school = `<!DOCTYPE html><title>School</title><link rel="icon" href="data:,">
      <h1>Games club</h1><iframe src="board.html" width="420" height="640" ${sandbox}></iframe>`;
    const files = { "/": scratch("school.html", school), "/board.html": board };
    const origin = await serve(t, files);
    const context = await profile(t, { allowed: Object.keys(files).map((path) => origin + path) });
    const page = await context.newPage();
    await page.goto(origin);
    const [frame] = page.mainFrame().childFrames();
    await settled(frame);
    await boardHas(frame, { e10: "Light chip", f6: "Dark chip", f4: "empty" });
    await play(frame, "e10", "i10");
    await shows(frame, "#status", "Light wins");
    return frame;
  }

  await t.test("that is plain", async (t) => {
    const frame = await winInFrame(t, "");
    assert.equal(await frame.locator("#forgetful").isVisible(), false);
  });

  await t.test("that is sandboxed, where it says that storage is refused", async (t) => {
    const frame = await winInFrame(t, 'sandbox="allow-scripts"');
    await shows(frame, "#forgetful", "cannot remember your work");
  });
});
