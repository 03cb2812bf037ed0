// What the page keeps between visits, and what it says when the browser lets it down.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  activate,
  cell,
  exportPage,
  library,
  play,
  press,
  profile,
  settled,
  visit,
} from "./harness.js";

const file = await exportPage(library("outwit", "lessons/1-slide-and-stop"));
const url = pathToFileURL(file).href;
const browser = (t, options) => profile(t, { allowed: [url], ...options });
const label = (page, name) => cell(page, name).getAttribute("aria-label");
const stored = (page) => page.evaluate(() => Object.values(localStorage));

async function playAsAnna(context) {
  const page = await visit(context, url);
  await press(page, "view work");
  await page.locator("#name").fill("Anna");
  await press(page, "view play");
  await play(page, "f4", "f1");
  return page;
}

test("a pupil is welcomed back, and the next one starts again after being asked", async (t) => {
  const page = await playAsAnna(await browser(t));
  await page.reload();
  await settled(page);
  assert.match(await page.locator("#resumed").innerText(), /Welcome back! Anna/);
  assert.match(await label(page, "f1"), /Light/);

  await activate(page, page.locator("#resumed button"));
  await page.keyboard.press("Enter");
  assert.match(await label(page, "f1"), /Light/, "Enter keeps the work");

  await page.locator("#resumed button").press("Enter");
  await press(page, "restart");
  assert.deepEqual(await stored(page), []);
  assert.equal(await page.locator("#resumed").isVisible(), false);
  await press(page, "view work");
  assert.equal(await page.locator("#name").inputValue(), "");
});

test("a second tab writes over the first one's work only when it is told to", async (t) => {
  const context = await browser(t);
  const stale = await visit(context, url);
  const fresh = await playAsAnna(context);
  const work = await stored(fresh);
  await stale.locator("#other-tab").waitFor();
  await press(stale, "view play");
  await play(stale, "i1", "a1");
  assert.deepEqual(await stored(stale), work);

  await activate(stale, stale.locator("#keep-this-tab"));
  assert.doesNotMatch((await stored(stale)).join(), /Anna/);
  await Promise.all([
    fresh.waitForEvent("load"),
    fresh.locator("#other-tab [data-reloads]").click(),
  ]);
  await settled(fresh);
  assert.doesNotMatch(await label(fresh, "f1"), /Light/);
  assert.equal(await fresh.locator("#other-tab").isVisible(), false);
});

test("with full storage and no clipboard, the page says so and the work is still had", async (t) => {
  const context = await browser(t);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    const writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  });
  const page = await playAsAnna(context);
  await press(page, "view work");
  assert.match(await page.locator("#forgetful:visible").innerText(), /cannot remember/);
  await activate(page, page.locator("#copy"));
  await page.locator("#not-copied").waitFor();
  assert.match(await page.evaluate(() => getSelection().toString()), /Anna.*f4-f1/s);
});

test("work is not handed in without a name", async (t) => {
  const page = await visit(await browser(t), url);
  await press(page, "view work");
  await activate(page, page.locator("#save"));
  await page.locator("#nameless").waitFor();
  await page.keyboard.type("Mo M");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#save").press("Enter"),
  ]);
  assert.match(download.suggestedFilename(), /^Mo M - .*\.pdn$/);
  assert.match(readFileSync(await download.path(), "utf8"), /"Mo M"/);
});

test("an engine that fails and a browser that is too old are named, and lose nothing", async (t) => {
  const page = await playAsAnna(await browser(t));
  const work = await stored(page);
  await page.addInitScript(() => {
    window.Worker = class {
      postMessage() {
        this.onmessage({ data: '{"error":"Out of memory"}' });
      }
    };
  });
  await page.reload();
  assert.match(
    await page.locator("#failed:visible").innerText(),
    /stopped working.*Out of memory/s,
  );
  await cell(page, "f4").click();
  assert.deepEqual(await stored(page), work);

  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  assert.match(await page.locator("body").innerText(), /^This browser is too old/);
  assert.deepEqual(await stored(page), work);
});

test("with scripts off, the page says what it needs", async (t) => {
  const page = await (await browser(t, { javaScriptEnabled: false })).newPage();
  await page.goto(url);
  assert.match(await page.locator("body").innerText(), /^This page needs JavaScript/);
});
