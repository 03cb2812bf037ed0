// axe-core on each kind of screen, on a phone and a laptop, light and dark.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { button } from "./eyes.js";
import { activate, exportPage, LAPTOP, library, open, PHONE, play, press } from "./harness.js";

const [lesson, game] = await Promise.all([
  exportPage(`
[Lesson "Prisoners"]
[Event "Owners"]
[Variant "game44"]
[FEN "black c3:bw h2:w d4:ry a7:r f8:y"]

{[%aim Say who owns a pile.] [%ask owner]} 1. c3xe5 *

[Lesson "Prisoners"]
[Event "Which jump?"]
[Variant "game44"]
[FEN "yellow b2:r c5:ry e5:rb d6:y"]
[Goal "new-jailer moves=1"]

{Win a pile. [%hint Look at the second piece.]} *

[Lesson "Prisoners"]
[Event "Together"]
[Variant "game44"]
[Kind "activity"]
[Minutes "5"]

{Play in fours. Keep the score.} *

[Lesson "Prisoners"]
[Event "Other rules"]
[Variant "game44"]
[FEN "red g1:R h2:y a3:r b4:r c5:y"]

{[%compare b4xd6 hemmed=pass] [%recap The top piece owns the pile.]} *
`),
  exportPage(library("outwit", "samples/the-wall")),
]);

/** Gives a function that checks the screen as it is now, light and then dark. */
async function auditor(page, faults) {
  await page.evaluate(axe.source);
  return async (screen) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      // The two schemes differ only in their colours.
      const runOnly = colorScheme === "dark" ? ["color-contrast"] : undefined;
      const rules = { "target-size": { enabled: !runOnly } };
      const { violations } = await page.evaluate(
        (options) => window.axe.run(options).then(({ violations }) => ({ violations })),
        { runOnly, rules, resultTypes: ["violations"] },
      );
      for (const { id, impact, nodes } of violations) {
        if (impact !== "serious" && impact !== "critical") continue;
        faults.push(
          `${screen}, ${colorScheme}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`,
        );
      }
    }
  };
}

async function auditDialog(page, audit, opener) {
  await activate(page, page.locator(opener));
  await page.getByRole("dialog").waitFor();
  await audit(opener);
  await page.keyboard.press("Escape");
}

async function auditLesson(page, audit) {
  const slide = async (voice) => {
    while (!(await page.locator(`#slide[data-voice=${voice}]`).count()))
      await press(page, "forward");
    await audit(voice);
  };
  await slide("title");
  await slide("question");
  await activate(page, button(page, "Red"));
  await slide("wrong");
  await activate(page, button(page, "Yellow"));
  await slide("right");
  await slide("puzzle");
  await activate(page, button(page, "Hint"));
  await slide("hint");
  await play(page, "d6", "b4");
  for (const voice of ["solved", "activity", "compare", "recap"]) await slide(voice);
  await auditDialog(page, audit, "#open-chapters");
  await press(page, "view work");
  await activate(page, button(page, "Copy"));
  await audit("hand in");
  await auditDialog(page, audit, "#start-again");
}

async function auditGame(page, audit) {
  await activate(page, page.locator("#moves button", { hasText: "e6-c4" }));
  await audit("variation");
  await auditDialog(page, audit, "#open-rules");
  await press(page, "view play");
  await play(page, "f4", "f3");
  await audit("refusal");
  await auditDialog(page, audit, "#open-new-game");
}

for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`axe-core finds no serious fault on a ${name}`, async (t) => {
    const faults = [];
    for (const [file, walk] of [
      [lesson, auditLesson],
      [game, auditGame],
    ]) {
      const page = await open(t, file, { device });
      await walk(page, await auditor(page, faults));
    }
    assert.deepEqual(faults, []);
  });
}
