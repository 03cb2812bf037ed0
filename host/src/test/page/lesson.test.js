// Two lessons of the library from the title to the teacher's table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { boardBox, button, fitsScreen, shows, slideIs } from "./eyes.js";
import { finger, keyboard } from "./hands.js";
import { control, exportPage, library, open, PHONE, run, scratch, settled } from "./harness.js";

const FORMULA = "=1+1 <b>";

/** A pupil who uses one kind of hand. After each thing that they do, the board is where it was. */
async function pupil(page, hand) {
  const box = await boardBox(page);
  const steadily = async (doing) => {
    await doing;
    await fitsScreen(page);
    assert.deepEqual(await boardBox(page), box);
  };
  const next = control(page, "forward");
  return {
    choose: (words) => steadily(hand.press(button(page, words))),
    play: (...cells) => steadily(hand.play(...cells)),
    /** Presses Next for as long as the page allows, and expects to be stopped by these words. */
    async readOnTo(voice, words) {
      while (await next.isEnabled()) await steadily(hand.press(next));
      await slideIs(page, voice, words);
    },
  };
}

async function slideAndStop(page, { choose, play, readOnTo }) {
  await slideIs(page, "title", "Lesson 1: Slide and stop");
  await readOnTo("question", "slide to g5");
  await choose("No");
  await slideIs(page, "right", "it would go on to i5");
  await readOnTo("question", "slide up to c10");
  await choose("No");
  await slideIs(page, "wrong");
  await choose("Yes");
  await readOnTo("question", "diagonally");
  await choose("Show the answer");
  await slideIs(page, "answer", "c5-h10 is not allowed");
  await readOnTo("question", "The Dark chip on e7");
  await play("e3");
  await slideIs(page, "wrong", "e3");
  await play("e1");
  await slideIs(page, "right", "the edge of the board");
  await readOnTo("question", "The Light chip on e5");
  await play("e8");
  await readOnTo("question", "Why does it stop on e8?");
  await choose("A chip stops a chip");
  await readOnTo("question", "The Dark chip on e9");
  await play("f9");
  await readOnTo("question", "Why does it stop on f9?");
  await choose("Keep out of the other corner");
  await readOnTo("question", "from g2");
  await choose("Yes");
  await readOnTo("question", "The Dark chip on b6");
  await play("b1");
  await readOnTo("question", "The Light chip on b5");
  await play("e5");
  await readOnTo("puzzle", "Bring yours home first.");
  await choose("Hint");
  await slideIs(page, "hint", "cannot turn in the middle");
  await play("e4", "e10", "e10", "i10");
  await slideIs(page, "solved", "Light wins");
  await readOnTo("question", "home to c1");
  await choose("No");
  await readOnTo("question", "stop on d6");
  await choose("Yes");
  await readOnTo("recap", "Three things stop it");
}

async function prisonersAndJailers(page, { choose, play, readOnTo }) {
  await readOnTo("question", "move that pile to g7");
  await choose("Yes");
  await slideIs(page, "wrong");
  await choose("No");
  await slideIs(page, "right", "has a Yellow pawn on top");
  await readOnTo("question", "move that pile to d4");
  await choose("Yes");
  await readOnTo("question", "Black plays c3xe5");
  await choose("Yellow");
  await slideIs(page, "right", "Yellow now owns d4");
  await readOnTo("question", "Black plays e3xc5");
  await choose("Show the answer");
  await slideIs(page, "answer", "Yellow will own d4");
  await readOnTo("question", "Red plays c3xe5");
  await choose("Red");
  await readOnTo("puzzle", "Yellow has two jumps");
  await play("d6", "f4");
  await slideIs(page, "wrong");
  await choose("Take the move back");
  await choose("Hint");
  await slideIs(page, "hint", "Look at the second piece");
  await play("d6", "b4");
  await slideIs(page, "solved", "Yellow now owns c5");
  await readOnTo("question", "Red plays b4xd6");
  await choose("Black");
  await readOnTo("question", "How does Black hit back?");
  await play("c5", "e7");
  await slideIs(page, "right", "Black wins");
  await readOnTo("question", "White plays f6xd4");
  await choose("Red");
  await readOnTo("recap", "The top piece is the jailer");
}

async function mark(...args) {
  const { status, stdout } = await run("mark", ...args, "--json");
  return { status, rows: stdout.trim().split("\n").map(JSON.parse) };
}

/** Gives the ids of a marked pupil's tasks, by their result. */
function results({ tasks }) {
  const ids = {};
  for (const { id, result } of tasks) ids[result] = `${ids[result] ?? ""} ${id}`.trim();
  return ids;
}

test("Outwit's first lesson is done by touch on a phone, saved as a file and marked", async (t) => {
  const file = await exportPage(library("outwit", "lessons/1-slide-and-stop"));
  const page = await open(t, file, { device: PHONE });
  const hand = finger(page);
  await slideAndStop(page, await pupil(page, hand));

  await hand.press(page.locator('#buttons [data-action="view work"]'));
  await shows(page, "#summary", "14 of 14 tasks, and got 10 right first time");
  await hand.press(button(page, "Save as a file"));
  await shows(page, "#outcome", "Type your name first");
  await page.keyboard.type(FORMULA);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    hand.press(button(page, "Save as a file")),
  ]);
  await fitsScreen(page);
  assert.equal(download.suggestedFilename(), "=1+1 b - Lesson 1 Slide and stop.pdn");
  const saved = scratch("saved.pdn");
  await download.saveAs(saved);

  const text = readFileSync(saved, "utf8");
  const cut = scratch("cut-short.pdn", text.slice(0, text.indexOf('[Task "3.1"]')));
  const damaged = scratch("damaged.pdn", gzipSync(text));
  const table = scratch("table.csv");
  const { status, rows } = await mark(saved, cut, damaged, "-o", table);
  assert.equal(status, 2);
  const [whole, partial, unreadable] = ["saved.pdn", "cut-short.pdn", "damaged.pdn"].map((name) =>
    rows.find((row) => row.file === name),
  );
  assert.deepEqual([whole.pupil, whole.problems], [FORMULA, []]);
  assert.deepEqual(whole.tasks.find(({ id }) => id === "2.4").tries, ["e3", "e1"]);
  assert.match(partial.problems.join(), /cut short/);
  assert.equal(unreadable.kind, "unreadable");

  const [headings, first, second] = readFileSync(table, "utf8").split("\r\n");
  const [right, helped] = ["Right first time", "Right after another try or a hint"];
  assert.match(headings, /^Pupil,File,Right first time,Right in the end,2\.1 Is this move allowed/);
  assert.deepEqual(first.split(",").slice(0, 18), [
    ...[`'${FORMULA}`, "saved.pdn", "10", "13"],
    ...[right, helped, "Answer shown", helped],
    ...Array(7).fill(right),
    ...[helped, right, right],
  ]);
  assert.match(second, /,cut-short\.pdn,1,3,.*(,Not done){10},"The hand-in is cut short/);
});

test("Game 44's second lesson is done by keyboard alone, copied and marked", async (t) => {
  const page = await open(
    t,
    await exportPage(library("game44", "lessons/2-prisoners-and-jailers")),
  );
  const hand = keyboard(page);
  await prisonersAndJailers(page, await pupil(page, hand));

  await hand.press(page.locator('#buttons [data-action="view work"]'));
  await hand.press(page.getByLabel("Your name"));
  await page.keyboard.type("Zoë Müller");
  await settled(page);
  await hand.press(button(page, "Copy"));
  await page.locator("#copied").waitFor();
  const mail = await page.context().newPage();
  await mail.setContent("<textarea></textarea>");
  await mail.keyboard.press("Tab");
  await mail.keyboard.press("ControlOrMeta+V");
  const pasted = scratch("pasted.txt", await mail.getByRole("textbox").inputValue());

  const { status, rows } = await mark(pasted);
  assert.equal(status, 0);
  assert.deepEqual(
    rows.map(({ pupil, first, right, total, problems }) => [pupil, first, right, total, problems]),
    [["Zoë Müller", 6, 8, 9, []]],
  );
  assert.deepEqual(results(rows[0]), {
    right: "1.2 2.1 3.2 5.1 5.2 7.1",
    helped: "1.1 4.1",
    shown: "3.1",
  });
  assert.equal(rows[0].tasks.find(({ id }) => id === "4.1").hints, 1);
});
