// Fingers and keys that do not follow the script.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  cell,
  control,
  exportPage,
  library,
  open,
  PHONE,
  play,
  press,
  profile,
  settled,
} from "./harness.js";

const lesson = await exportPage(library("outwit", "lessons/1-slide-and-stop"), "--record", "2");
const game = await exportPage(library("game44", "samples/red-fights-back"));
const voice = (page) => page.locator("#slide").getAttribute("data-voice");
const label = (page, name) => cell(page, name).getAttribute("aria-label");
const focused = (page) =>
  page.evaluate(() => {
    const { dataset, id } = document.activeElement;
    return dataset.cell ?? dataset.action ?? id;
  });

async function key(page, ...keys) {
  for (const each of keys) {
    await page.keyboard.press(each);
    await settled(page);
  }
}

async function toQuestion(page) {
  for (let left = 10; left > 0 && (await voice(page)) !== "question"; left--)
    await key(page, "ArrowRight");
  assert.equal(await voice(page), "question");
}

/** Clicks a button with a time stamp of the test's choosing, so that a slow machine changes nothing. */
async function tapAt(page, action, timeStamp) {
  await control(page, action).evaluate((button, value) => {
    const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 9, clientY: 9 });
    button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
  }, timeStamp);
  await settled(page);
}

test("the second half of a double tap chooses nothing on the slide that follows", async (t) => {
  const page = await open(t, lesson, { device: PHONE });
  await toQuestion(page);
  await key(page, "ArrowLeft");
  await tapAt(page, "forward", 1000);
  await tapAt(page, "choice 0", 1150);
  assert.equal(await voice(page), "question");
  await tapAt(page, "choice 0", 2000);
  await tapAt(page, "choice 1", 2150);
  assert.equal(await voice(page), "wrong");
});

test("the stepping keys stop at a question, and the focus waits where Enter answers nothing", async (t) => {
  const page = await open(t, lesson);
  await control(page, "forward").focus();
  await toQuestion(page);
  assert.equal(await focused(page), "pane");
  await key(page, "Enter", "ArrowRight", "PageDown", "End");
  assert.equal(await voice(page), "question");
  await key(page, "Tab", "Tab", "Enter");
  assert.equal(await voice(page), "right");
  assert.equal(await focused(page), "forward");
});

test("keys step through a game away from the board, and walk from cell to cell on it", async (t) => {
  const page = await open(t, game);
  const current = () => page.locator("#moves [aria-current]").innerText();
  await key(page, "PageDown", "PageDown", "PageUp");
  assert.match(await current(), /^1\. /);
  await key(page, "End");
  assert.equal(await control(page, "last").isDisabled(), true);
  await key(page, "Home");
  await cell(page, "g3").focus();
  await key(page, "Space");
  assert.equal(await cell(page, "g3").getAttribute("aria-pressed"), "true");
  await key(page, "Escape");
  assert.equal(await cell(page, "g3").getAttribute("aria-pressed"), "false");
  await cell(page, "e3").focus();
  await key(page, "ArrowRight");
  assert.equal(await focused(page), "g3");
  assert.equal(await current(), "Start");
  assert.equal(await page.locator('[data-cell][tabindex="0"]').count(), 1);
});

test("a finger drags a piece, and letting go beside the board puts it back", async (t) => {
  const page = await open(t, game, { device: PHONE });
  const screen = await page.context().newCDPSession(page);
  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }];
  };
  const drag = async (from, to) => {
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: await centre(from),
    });
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: await centre(to),
    });
    await page.locator('[data-state="held"]').waitFor();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.locator('[data-state="held"]').waitFor({ state: "detached" });
    await settled(page);
  };
  await drag(cell(page, "g3"), page.locator("#pane"));
  assert.match(await label(page, "g3"), /Black/);
  await drag(cell(page, "g3"), cell(page, "h4"));
  assert.match(await label(page, "h4"), /Black/);
});

test("taps wait for an engine that is slow to start, under a sign that says so", async (t) => {
  const url = pathToFileURL(game).href;
  const page = await (await profile(t, { allowed: [url] })).newPage();
  await page.addInitScript(() => {
    const { text } = Response.prototype;
    const unpacked = new Promise((resolve) => {
      window.unpack = resolve;
    });
    Response.prototype.text = function () {
      return unpacked.then(() => text.call(this));
    };
  });
  await page.goto(url);
  await cell(page, "g3").click();
  await cell(page, "h4").click();
  await page.locator("#thinking").waitFor();
  await page.evaluate(() => window.unpack());
  await settled(page);
  assert.match(await label(page, "h4"), /Black/);
  assert.equal(await page.locator("#thinking").isVisible(), false);
});

test("a move is animated unless motion is reduced, and ends in the same picture", async (t) => {
  const watch = async (reducedMotion) => {
    const page = await open(t, game, { reducedMotion });
    await play(page, "g3");
    await page.evaluate(() => {
      window.paints = 0;
      new MutationObserver(() => window.paints++).observe(document.getElementById("picture"), {
        childList: true,
      });
    });
    await play(page, "h4");
    return {
      paints: await page.evaluate(() => window.paints),
      picture: await page.locator("#board").screenshot(),
    };
  };
  const still = await watch("reduce");
  const moving = await watch("no-preference");
  assert.equal(still.paints, 1);
  assert.ok(moving.paints > 1);
  assert.ok(moving.picture.equals(still.picture));
});

test("the live region is left alone when its words have not changed", async (t) => {
  const page = await open(t, lesson);
  await toQuestion(page);
  await page.evaluate(() => {
    window.changes = 0;
    const everything = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => window.changes++).observe(
      document.getElementById("words"),
      everything,
    );
  });
  await press(page, "turn");
  await key(page, "Escape");
  assert.equal(await page.evaluate(() => window.changes), 0);
});
