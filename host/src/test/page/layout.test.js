// The page fits its window, in the language with the longest words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exportPage, library, open, settled } from "./harness.js";

const SIZES = [
  "320x568",
  "360x640",
  "375x667",
  "568x320",
  "683x330",
  "844x390",
  "600x500",
  "768x1024",
  "1366x650",
];

/** Runs in the page. Names each control that is cut off or too small, and gives the board's place. */
function measure() {
  const faults = [];
  for (const button of document.querySelectorAll("header button, #buttons button")) {
    const { left, right, bottom, width, height } = button.getBoundingClientRect();
    const cut = left < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    const spills = button.scrollWidth > button.clientWidth + 1;
    if (width > 0 && (cut || spills || Math.min(width, height) < 44)) faults.push(button.outerHTML);
  }
  const pane = document.getElementById("pane");
  if (pane.scrollWidth > pane.clientWidth) faults.push("the words scroll sideways");
  if (pane.clientHeight < 80) faults.push("the words have no room");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return { faults, board: document.getElementById("board").getBoundingClientRect().toJSON() };
}

async function send(page, step) {
  await page
    .locator(`[data-action="${step}"], [data-cell="${step}"]`)
    .first()
    .dispatchEvent("click");
  await settled(page);
}

for (const [game, name, steps] of [
  [
    "outwit",
    "lessons/1-slide-and-stop",
    ["chapter 1", "forward", "choice 0", "chapter 4", "forward", "view play"],
  ],
  ["game44", "samples/red-fights-back", ["move 27", "first", "e3", "f4", "view play"]],
]) {
  test(`${game}'s ${name} fits every size, and its board never moves`, async (t) => {
    const page = await open(t, await exportPage(library(game, name), "--lang", "de"));
    const boards = new Map();
    for (const step of steps) {
      await send(page, step);
      for (const size of SIZES) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        const { faults, board } = await page.evaluate(measure);
        assert.deepEqual(faults, [], `${size} after ${step}: ${faults}`);
        assert.deepEqual(board, boards.get(size) ?? board, `${size} after ${step}`);
        boards.set(size, board);
      }
    }
  });
}
