// People's words stay text, and the page speaks the language that it was exported in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, shows, slideIs } from "./eyes.js";
import { activate, exportPage, library, open, PHONE, play, press, run, visit } from "./harness.js";

/** If this became markup, it would open a dialog or make a request, and either fails a test. */
const MARKUP = "</script></title><script>alert(1)</script><img src=x onerror=alert(2)>&amp;";

async function staysText(page, selector, words = MARKUP) {
  await shows(page, selector, words);
  assert.equal(await page.locator("img, #app script, dialog script").count(), 0);
}

test("markup in a game's title, players and comments stays text", async (t) => {
  const file = await exportPage(`
[Event "${MARKUP} {{engine}} $& <!--"]
[Variant "outwit"]
[Light "${MARKUP}"]

{First ${MARKUP} <!--<script>} 1. f4-f1 {Second ${MARKUP}} *`);
  assert.ok(!readFileSync(file, "utf8").includes("<script>alert"));
  const page = await open(t, file);
  assert.ok((await page.title()).includes(`${MARKUP} {{engine}} $& <!--`));
  await staysText(page, "#heading");
  await staysText(page, "#facts");
  await staysText(page, "#comment", `First ${MARKUP} <!--<script>`);
  await press(page, "last");
  await staysText(page, "#comment", `Second ${MARKUP}`);
});

test("markup in a lesson and in a pupil's name stays text, also after coming back", async (t) => {
  const file = await exportPage(`
[Lesson "${MARKUP}"]
[Event "${MARKUP}"]
[Variant "outwit"]

{[%aim ${MARKUP}] [%ask legal f4-f3: ${MARKUP}]} *

[Lesson "${MARKUP}"]
[Event "Puzzle ${MARKUP}"]
[Variant "outwit"]
[FEN "light e10:l f6:d"]
[Goal "win moves=1"]

{Win. [%hint ${MARKUP}]} *`);
  const page = await open(t, file);
  await staysText(page, "#sentence");
  await staysText(page, "#slide .points");
  while (await button(page, "Next").isEnabled()) await press(page, "forward");
  await slideIs(page, "question", MARKUP);
  await activate(page, button(page, "Chapters"));
  await staysText(page, "#chapters");
  await press(page, "chapter 1");
  await activate(page, button(page, "Hint"));
  await staysText(page, "#sentence");

  const name = '"></script><img src=x onerror=alert(3)>';
  await press(page, "view work");
  await staysText(page, "#tasks");
  await page.getByLabel("Your name").pressSequentially(name);
  await activate(page, button(page, "Save as a file"));
  await staysText(page, "#file", "onerror=alert(3)");
  await page.close();
  const again = await visit(page.context(), page.url());
  await staysText(again, "#resumed", name);
  assert.equal(await again.getByLabel("Your name").inputValue(), name);
});

const ENGLISH =
  /\b(the|and|your|move|chips?|next|back|light|dark|game|play|chapters?|rules|close|empty)\b/i;

/** All the words of a page, with those that are hidden and those that only a screen reader says. */
function allWords() {
  const parts = [...document.querySelectorAll("#app *, dialog *")];
  const own = (part) => [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  return parts.flatMap((part) => [
    part.ariaLabel,
    part.title,
    ...own(part).map((text) => text.data),
  ]);
}

for (const [language, title] of [
  ["de", "Lektion 1: Gleiten und anhalten"],
  ["fr", "Leçon 1"],
]) {
  test(`a page exported with --lang ${language} has no English, even in an English browser`, async (t) => {
    const [file, refusal] = await Promise.all([
      exportPage(library("outwit", "lessons/1-slide-and-stop"), "--lang", language),
      run("explain", "outwit", "f4-f3", "--json", "--lang", language),
    ]);
    const page = await open(t, file, { device: PHONE, locale: "en-GB" });
    const hasNoEnglish = async () =>
      assert.deepEqual(
        (await page.evaluate(allWords)).filter((words) => ENGLISH.test(words ?? "")),
        [],
      );
    assert.equal(await page.locator("html").getAttribute("lang"), language);
    await slideIs(page, "title", title);
    await hasNoEnglish();
    await press(page, "view play");
    await play(page, "f4", "f3");
    await shows(page, "#why", JSON.parse(refusal.stdout).text);
    await hasNoEnglish();
    await press(page, "view work");
    await hasNoEnglish();
  });
}
