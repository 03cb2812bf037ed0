// Two ways to work a page, with the same methods: a finger alone, and a keyboard alone.
import assert from "node:assert/strict";
import { activate, cell, play, settled } from "./harness.js";

/** More presses than this mean that something cannot be reached. */
const MOST_PRESSES = 40;

export function finger(page) {
  return {
    press: (locator) => activate(page, locator),
    play: (...cells) => play(page, ...cells),
  };
}

export function keyboard(page) {
  /** Takes the focus to an element, and presses Enter. */
  async function enter(locator) {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const key = await locator.evaluate(keyTowards);
      await page.keyboard.press(key ?? "Enter");
      if (!key) return settled(page);
    }
    assert.fail(`The keyboard cannot reach ${locator}.`);
  }

  return {
    press: (locator) => enter(locator),
    async play(...cells) {
      for (const name of cells) await enter(cell(page, name));
    },
  };
}

/** Runs in the page. Gives the key that takes the focus nearer to an element, or null if it is there. */
function keyTowards(target) {
  const focus = document.activeElement;
  if (focus === target) {
    if (getComputedStyle(focus).outlineStyle === "none") throw Error("The focus does not show.");
    return null;
  }
  if (!target.dataset.cell || !focus.dataset.cell) {
    const behind = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
  }
  const [from, to] = [focus, target].map((element) => element.getBoundingClientRect());
  if (Math.abs(to.y - from.y) > 1) return to.y > from.y ? "ArrowDown" : "ArrowUp";
  return to.x > from.x ? "ArrowRight" : "ArrowLeft";
}
