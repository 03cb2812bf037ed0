// Puzzles by any route, hints in stages, and what a page keeps back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { boardHas, button, markup, shows, slideIs } from "./eyes.js";
import { activate, control, exportPage, library, open, PHONE, play, press } from "./harness.js";

const file = await exportPage(`
[Lesson "Going home"]
[Event "Two ways"]
[Variant "outwit"]
[FEN "light e4:l b4:d d4:d"]
[Goal "win moves=2"]

{Bring the chip home. [%hint Edges are useful.] [%hint Think of the top row.]}
1. e4-e10 {The northern road.} d4-d1 2. e10-i10 1-0

[Lesson "Going home"]
[Event "Two questions"]
[Variant "outwit"]
[FEN "light c5:l h5:d"]

{[%discuss What makes a good backstop?] [%answer A chip that stays put.] [%ask stop]} 1. c5-g5 *
`);

const SOLUTION = /e4-e10|e10-i10|northern road/;

test("a puzzle is solved by a route that is not the author's", async (t) => {
  const page = await open(t, file, { device: PHONE });
  await play(page, "e4", "i4");
  await slideIs(page, "puzzle", "You have one move left.");
  assert.doesNotMatch(await markup(page), SOLUTION);
  await play(page, "i4", "i10");
  await slideIs(page, "solved", "Light wins");
  await boardHas(page, { i10: "Light chip", e4: "empty" });
  await press(page, "view work");
  await shows(page, "#tasks li:first-child", "Right first time");
});

test("hints come one by one, and the move comes last", async (t) => {
  const page = await open(t, file);
  for (const key of ["ArrowRight", "PageDown", "End"]) await page.keyboard.press(key);
  await press(page, "turn");
  await slideIs(page, "puzzle", "Bring the chip home.");
  for (const hint of ["Edges are useful.", "Think of the top row.", "Move the Light chip on e4."]) {
    assert.ok(!(await markup(page)).includes(hint), `“${hint}” is there too early`);
    assert.equal(await control(page, "reveal").count(), 0);
    await activate(page, button(page, "Hint"));
    await slideIs(page, "hint", hint);
    assert.doesNotMatch(await markup(page), SOLUTION);
  }
  await activate(page, button(page, "Hint"));
  await slideIs(page, "hint", "Play e4-e10.");
  assert.doesNotMatch(await markup(page), /e10-i10|northern road/);
  await press(page, "reveal");
  await boardHas(page, { e10: "Light chip" });
  await play(page, "e10", "i10");
  await press(page, "forward");
  await slideIs(page, "comment", "The northern road.");
  await press(page, "view work");
  await shows(page, "#tasks li:first-child", "Answer shown");
});

test("no answer is in the document before it is earned or asked for", async (t) => {
  const page = await open(t, file);
  const answers = /stays put|c5-g5|stops on g5/;
  await press(page, "skip");
  while (!(await page.locator("#slide[data-voice=discuss]").count())) await press(page, "forward");
  assert.doesNotMatch(await markup(page), answers);
  await press(page, "forward");
  await slideIs(page, "answer", "A chip that stays put.");
  await press(page, "forward");
  await slideIs(page, "question", "Where will it stop?");
  await play(page, "c5", "e5");
  await slideIs(page, "wrong");
  assert.doesNotMatch(await markup(page), answers);
  assert.equal(await page.locator("[data-state=target]").count(), 0);

  await press(page, "view work");
  assert.doesNotMatch(await markup(page), SOLUTION);
  assert.doesNotMatch(await markup(page), answers);
  await press(page, "view play");
  await activate(page, button(page, "New game"));
  assert.equal(await page.getByLabel("This position").isVisible(), false);
});

test("teacher's notes are nowhere in the file, packed or not, in any language", async () => {
  const lesson = library("outwit", "lessons/1-slide-and-stop");
  const unpacked = async (language) => {
    const html = readFileSync(await exportPage(lesson, "--lang", language), "utf8");
    const packed = [...html.matchAll(/H4sI[A-Za-z0-9+/=]{100,}/g)];
    assert.equal(packed.length, 2, "the records and the engine");
    return html + packed.map(([text]) => gunzipSync(Buffer.from(text, "base64"))).join();
  };
  const [english, german] = (await Promise.all(["en", "de"].map(unpacked))).map((text) =>
    text.replace(/(\\n|\s)+/g, " "),
  );
  const notes = [...lesson.matchAll(/\[%note ([^\]]{1,50})/g)].map(([, words]) => words);
  assert.ok(notes.length > 10);
  assert.ok(english.includes("Like a puck on ice, it has no brakes."));
  assert.ok(german.includes("Wie ein Puck auf dem Eis hat er keine Bremse."));
  for (const note of [...notes, "Vor der Stunde", "Sammle Vermutungen"]) {
    assert.ok(!english.includes(note) && !german.includes(note), note);
  }
});
