// Stepping through games, and trying moves by the real rules.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { boardHas, button, fitsScreen, moves, shows } from "./eyes.js";
import {
  activate,
  cell,
  control,
  exportPage,
  installCatalogue,
  library,
  libraryPath,
  open,
  PHONE,
  play,
  press,
  run,
  scratch,
  settled,
  spoken,
  whyboard,
} from "./harness.js";

const wall = await exportPage(library("outwit", "samples/the-wall"));

async function key(page, name) {
  await page.keyboard.press(name);
  await settled(page);
}

const picture = (page) => page.locator("#picture").innerHTML();

test("an annotated game is stepped through, into a variation and back", async (t) => {
  const page = await open(t, wall);
  await shows(page, "#comment", "A corner has six doors");
  await press(page, "forward");
  await shows(page, "#why [aria-current]", "Light slides the chip from i1 to d1.");
  const sliding = await picture(page);
  await key(page, "ArrowRight");
  await shows(page, "#why [aria-current]", "It stops on d1");
  await shows(page, "#comment", "right in front of a door");
  assert.notEqual(await picture(page), sliding);
  await key(page, "ArrowLeft");
  assert.equal(await picture(page), sliding);

  await activate(page, page.locator("#moves button", { hasText: "d2-i2" }));
  await shows(page, "#comment", "Light has to take the wall down");
  await key(page, "PageDown");
  await shows(page, "#moves [aria-current]", "e1-e2");
  await activate(page, button(page, "Back to the game"));
  await shows(page, "#moves [aria-current]", "d7-d4");
  await key(page, "End");
  await shows(page, "#comment", "for the third time is a draw");
  assert.equal(await control(page, "forward").isEnabled(), false);
});

test("another move is tried by clicking and by dragging, and the game is as it was", async (t) => {
  const page = await open(t, wall, { reducedMotion: "no-preference" });
  const before = [await moves(page), await picture(page)];
  await play(page, "f4", "f1");
  await shows(page, "#why", "It stops on f1, because that is the edge of the board.");
  await cell(page, "g4").dragTo(cell(page, "a4"), { steps: 4 });
  await settled(page);
  await shows(page, "#why", "Dark slides the chip from g4 to a4.");
  await boardHas(page, { f4: "empty", f1: "Light chip", g4: "empty", a4: "Dark chip" });
  await activate(page, button(page, "Back to the game"));
  assert.deepEqual([await moves(page), await picture(page)], before);
});

test("a refusal is announced in the sentence that the command line prints", async (t) => {
  const { stdout } = await run("explain", "outwit", "f4-f3", "--json");
  const { text } = JSON.parse(stdout);
  assert.match(text, /would go on to f1/);
  const page = await open(t, wall, { device: PHONE });
  await play(page, "f4", "f3");
  assert.ok((await spoken(page)).includes(text));
  await shows(page, "#why", text);
  await boardHas(page, { f4: "Light chip", f3: "empty" });
});

test("a capture in Game 44 shows both piles before and after", async (t) => {
  const position = "black c3:bw h2:w d4:ry a7:r f8:y";
  const file = await exportPage(`[Variant "game44"]\n[FEN "${position}"]\n*`);
  const page = await open(t, file, { device: PHONE });
  await play(page, "c3", "e5");
  const [jumper, jumped] = await page.locator("#why").getByRole("img").all();
  assert.match(
    await jumper.getAttribute("aria-label"),
    /now: .*Black pawn, White pawn and Red pawn/,
  );
  assert.match(
    await jumped.getAttribute("aria-label"),
    /Red pawn and Yellow pawn.*now: Yellow pawn/,
  );
  const heights = (pile) =>
    pile
      .locator("svg:not(.icon)")
      .evaluateAll((both) => both.map((svg) => svg.getBBox().height * svg.getScreenCTM().d));
  const [[two, three], [alsoTwo, one]] = [await heights(jumper), await heights(jumped)];
  assert.ok(one > 5 && two > one && alsoTwo > one && three > two, `${[one, two, alsoTwo, three]}`);
  await fitsScreen(page);
});

test("the catalogue's games", async (t) => {
  const ids = await installCatalogue();

  await t.test("a disc is placed in Reversi, and turns another", async (t) => {
    const page = await open(t, await exportPage('[Variant "reversi"]\n1. f5 *'), { device: PHONE });
    await play(page, "a1");
    await shows(page, "#why .refused", "a1");
    await play(page, "d3");
    await shows(page, "#why", "d3 turns d4");
    await shows(page, "#score", "Black 4, White 1");
    await boardHas(page, { a1: "empty", d3: "Black", d4: "Black" });
  });

  await t.test("a mill in Morris takes the piece that the pupil chooses", async (t) => {
    const position = "white a1:w d1:w g4:w c5:w b2:b b6:b d6:b f6:b";
    const file = await exportPage(`[Variant "morris"]\n[FEN "${position}"]\n*`);
    const page = await open(t, file, { device: PHONE });
    await play(page, "g4", "g1", "d6");
    await shows(page, "#why .refused", "mill");
    await play(page, "b2");
    assert.deepEqual(await moves(page), ["1. g4-g1xb2"]);
    await boardHas(page, { g1: "White", b2: "empty", d6: "Black" });
  });

  await t.test("each game ends as on the JVM, with every piece under its button", async (t) => {
    const samples = scratch("samples.pdn", ids.map(firstSample).join("\n\n"));
    const ends = (await whyboard("replay", samples, "--json")).trim().split("\n").map(JSON.parse);
    const file = scratch("samples.html");
    await whyboard("export", samples, "-o", file, "--chapters", `1-${ends.length}`);
    const page = await open(t, file, { device: PHONE });
    for (const [chapter, { game, position }] of ends.entries()) {
      await activate(page, button(page, "Chapters"));
      await press(page, `chapter ${chapter}`);
      await press(page, "last");
      await fitsScreen(page);
      const occupied = position.match(/\S+(?=:)/g).sort();
      assert.deepEqual((await page.evaluate(paintedPieces)).sort(), occupied, game);
    }
  });
});

function firstSample(game) {
  const [name] = readdirSync(libraryPath(game, "samples"))
    .filter((each) => each.endsWith(".pdn"))
    .sort();
  return library(game, `samples/${basename(name, ".pdn")}`);
}

/** Runs in the page. Gives the occupied cells on whose button a sprite of the picture is centred. */
function paintedPieces() {
  const toScreen = document.getElementById("board").getScreenCTM();
  const places = [...document.querySelectorAll("#picture use")].map(({ x, y }) =>
    new DOMPoint(x.baseVal.value, y.baseVal.value).matrixTransform(toScreen),
  );
  return [...document.querySelectorAll("[data-cell].piece")]
    .filter((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return places.some((at) => Math.hypot(at.x - x - width / 2, at.y - y - height / 2) < 1);
    })
    .map((button) => button.dataset.cell);
}
