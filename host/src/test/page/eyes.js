// What a pupil sees on a page, and assertions about it.
import assert from "node:assert/strict";
import { cell } from "./harness.js";

/** Asserts that an element is shown, and holds some words. */
export async function shows(page, selector, words) {
  const text = (await page.locator(`${selector}:visible`).allInnerTexts()).join("\n");
  assert.ok(text.includes(words), `${selector} should show “${words}”, but shows “${text}”`);
}

/** Asserts which kind of slide is shown, such as `right`, and perhaps some of its words. */
export async function slideIs(page, voice, words = "") {
  const [seen, text] = await page.evaluate(() => {
    const slide = document.getElementById("slide");
    // biome-ignore lint/performance/useDomNodeTextContent: only words that are shown count
    return [slide.dataset.voice, slide.innerText];
  });
  assert.ok(seen === voice && text.includes(words), `Not ${voice} “${words}”: ${seen} “${text}”`);
}

/** Asserts what stands on cells, as a screen reader is told: `{ f1: "Light chip", f4: "empty" }`. */
export async function boardHas(page, contents) {
  for (const [name, content] of Object.entries(contents)) {
    const label = await cell(page, name).getAttribute("aria-label");
    assert.ok(label.includes(content), `${name} should be “${content}”, but is “${label}”`);
  }
}

/** The moves in the list, as they are written there. */
export function moves(page) {
  return page.locator('#moves button:not([data-action="move 0"])').allTextContents();
}

/** A button by its exact words, as a pupil finds it. */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Asserts that the board and the buttons are on the screen, and that nothing scrolls sideways. */
export async function fitsScreen(page) {
  const faults = await page.evaluate(({ width, height }) => {
    const wide = [document.documentElement, document.getElementById("pane")].filter(
      (box) => box.scrollWidth > Math.min(box.clientWidth, width),
    );
    const outside = [...document.querySelectorAll("#cells, header button, #buttons button")].filter(
      (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > width + 0.5 || bottom > height + 0.5;
      },
    );
    return [...wide, ...outside].map((element) => element.cloneNode().outerHTML);
  }, page.viewportSize());
  assert.deepEqual(faults, []);
}

export function boardBox(page) {
  return page.evaluate(() => document.getElementById("cells").getBoundingClientRect().toJSON());
}

/** Everything in the document, shown or not, but for its scripts and styles. */
export function markup(page) {
  return page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    for (const code of copy.querySelectorAll("script:not([type$=json]), style")) code.remove();
    return `${copy.outerHTML}\n${copy.textContent}`;
  });
}
