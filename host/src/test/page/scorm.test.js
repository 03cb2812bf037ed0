// The SCORM package, unzipped and run in a frame by scorm-again, an outside implementation.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  cell,
  control,
  HOST,
  play,
  press,
  profile,
  scratch,
  serve,
  settled,
  whyboard,
} from "./harness.js";

const LESSON = `[Lesson "Sliding"][Event "Down"][Variant "outwit"]
{[%ask move]} 1. f4-f1 *

[Lesson "Sliding"][Event "Across"][Variant "outwit"]
{[%ask move]} 1. h2-h1 *
`;

const PLATFORM = `<!DOCTYPE html><title>Platform</title><link rel="icon" href="data:,">
<script src="/scorm12.js"></script>
<style>iframe { width: 1300px; height: 700px }</style>`;

/** Exports a package, unzips it, and gives the file that its manifest launches. */
async function unzipped(name, ...options) {
  const zip = scratch(`${name}.zip`);
  await whyboard("export", ...options, "-o", zip);
  const cwd = scratch(name);
  mkdirSync(cwd);
  execFileSync("jar", ["--extract", "--file", zip], { cwd });
  const manifest = readFileSync(join(cwd, "imsmanifest.xml"), "utf8");
  return join(cwd, manifest.match(/<resource [^>]*href="([^"]+)"/)[1]);
}

const lesson = await unzipped("lesson", scratch("lesson.pdn", LESSON));

/** Runs in the platform's page: offers the API, and notes each call, error and commit. */
function offerApi(cmi) {
  const api = new window.Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi });
  const seen = { calls: [], errors: [], committed: null };
  window.seen = seen;
  window.API = {};
  for (const name of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
    window.API[`LMS${name}`] = (...args) => {
      const answer = api[`LMS${name}`](...args);
      seen.calls.push(name);
      if (api.LMSGetLastError() !== "0") seen.errors.push(`${name} ${args}`);
      if (["Commit", "Finish"].includes(name)) seen.committed = api.renderCMIToJSONObject().cmi;
      return answer;
    };
  }
}

function addFrame(address) {
  document.body.append(Object.assign(document.createElement("iframe"), { src: address }));
}

async function frameIn(parent, address) {
  await parent.evaluate(addFrame, address);
  const frame = await (await parent.locator("iframe").elementHandle()).contentFrame();
  await frame.waitForURL(address);
  return frame;
}

/** Opens the platform for Anna in a new browser profile, with what it has stored about her. */
async function platform(t, sco, { core, ...cmi } = {}) {
  const files = {
    "/": scratch("platform.html", PLATFORM),
    "/scorm12.js": join(HOST, "node_modules/scorm-again/dist/scorm12.min.js"),
    "/sco.html": sco,
  };
  const origin = await serve(t, files);
  const otherSite = await serve(t, files);
  const allowed = [origin, otherSite].flatMap((site) => Object.keys(files).map((f) => site + f));
  const page = await (await profile(t, { allowed })).newPage();
  await page.goto(`${origin}/`);
  await page.evaluate(offerApi, {
    core: { student_id: "7", student_name: "Berg, Anna", credit: "credit", ...core },
    ...cmi,
  });
  const address = `${origin}/sco.html`;
  const seen = () => page.evaluate(() => window.seen);
  return {
    page,
    address,
    otherSite,
    seen,
    async enter(parent = page) {
      const frame = await frameIn(parent, address);
      await settled(frame);
      return frame;
    },
    /** Closes the package, and gives what the platform has stored. */
    async leave(close = () => page.locator("iframe").evaluate((frame) => frame.remove())) {
      await close();
      await page.waitForFunction(() => window.seen.calls.includes("Finish"));
      const { calls, errors, committed } = await seen();
      assert.deepEqual(errors, []);
      assert.deepEqual(
        [calls.lastIndexOf("Initialize"), calls.indexOf("Finish")],
        [0, calls.length - 1],
      );
      return committed;
    },
  };
}

/** What a platform hands to the next visit. */
function resuming({ core: { lesson_status, lesson_location, score }, suspend_data }, more = {}) {
  return {
    core: { entry: "resume", lesson_status, lesson_location, score, ...more },
    suspend_data,
  };
}

function grade({ core }) {
  return [core.lesson_status, core.score.raw];
}

async function toQuestion(frame) {
  while (!(await control(frame, "reveal").count())) await press(frame, "forward");
}

async function answer(frame, ...cells) {
  await toQuestion(frame);
  await play(frame, ...cells);
}

async function giveUp(frame) {
  await toQuestion(frame);
  await press(frame, "reveal");
}

test("score and status are reported, and a second visit resumes on another computer", async (t) => {
  const first = await platform(t, lesson);
  let frame = await first.enter();
  await answer(frame, "f4", "f1");
  assert.deepEqual(grade((await first.seen()).committed), ["incomplete", "50"]);
  await toQuestion(frame);
  await first.page.waitForFunction(
    () => window.seen.committed.core.lesson_location === "Chapter 2 of 2",
  );
  const half = await first.leave();
  assert.equal(half.core.exit, "suspend");
  assert.match(half.core.session_time, /^0+:\d\d:\d\d/);
  assert.doesNotMatch(half.core.session_time, /^[0:.]+$/);

  const second = await platform(t, lesson, resuming(half));
  frame = await second.enter();
  assert.match(await frame.locator("#heading").innerText(), /Across/);
  await answer(frame, "h2", "h1");
  await press(frame, "view work");
  assert.equal(await frame.locator("#name").inputValue(), "Anna Berg");
  const done = await second.leave();
  assert.equal(done.core.lesson_status, "completed");
  assert.deepEqual(
    [done.core.score.min, done.core.score.raw, done.core.score.max],
    ["0", "100", "100"],
  );
});

test("a mastery score judges only finished work, and starting again keeps the result", async (t) => {
  const student_data = { mastery_score: "60" };
  const first = await platform(t, lesson, { student_data });
  await giveUp(await first.enter());
  const half = await first.leave();
  assert.deepEqual(grade(half), ["incomplete", ""]);

  const second = await platform(t, lesson, { ...resuming(half), student_data });
  const frame = await second.enter();
  const result = async () => grade((await second.seen()).committed);
  await frame.locator("#open-chapters").click();
  await press(frame, "chapter 1");
  await answer(frame, "h2", "h1");
  assert.deepEqual(await result(), ["failed", "50"]);
  await press(frame, "view work");
  await frame.locator("#start-again").click();
  await press(frame, "restart");
  await answer(frame, "f4", "f1");
  assert.deepEqual(await result(), ["failed", "50"]);
  await answer(frame, "h2", "h1");
  assert.deepEqual(grade(await second.leave()), ["passed", "100"]);
});

for (const lesson_mode of ["review", "browse"]) {
  test(`nothing is written in ${lesson_mode} mode`, async (t) => {
    const visit = await platform(t, lesson, { core: { lesson_mode, credit: "no-credit" } });
    await answer(await visit.enter(), "f4", "f1");
    await visit.leave();
    const { calls } = await visit.seen();
    assert.deepEqual([...new Set(calls)], ["Initialize", "GetValue", "Finish"]);
  });
}

test("the platform is found above a frame of another site", async (t) => {
  const visit = await platform(t, lesson);
  const between = await frameIn(visit.page, `${visit.otherSite}/`);
  const frame = await visit.enter(between);
  await answer(frame, "f4", "f1");
  assert.deepEqual(grade(await visit.leave(() => frame.goto("about:blank"))), ["incomplete", "50"]);
});

test("the platform is found from a window that it has opened", async (t) => {
  const visit = await platform(t, lesson);
  const [popup] = await Promise.all([
    visit.page.waitForEvent("popup"),
    visit.page.evaluate((address) => void window.open(address), visit.address),
  ]);
  await settled(popup);
  await answer(popup, "f4", "f1");
  assert.deepEqual(grade(await visit.leave(() => popup.goto("about:blank"))), ["incomplete", "50"]);
});

test("a page to play on has no score, and its game is resumed", async (t) => {
  const board = await unzipped("board", "--game", "outwit");
  const first = await platform(t, board);
  await play(await first.enter(), "f4", "f1");
  const stored = await first.leave();
  assert.equal(stored.core.score.raw, "");

  const frame = await (await platform(t, board, resuming(stored))).enter();
  assert.match(await cell(frame, "f1").getAttribute("aria-label"), /Light/);
});

test("work that is too long for the data model is shortened, and never cut", async (t) => {
  const script = join(HOST, "src/main/resources/org/whyboard/host/export/page/scorm.js");
  const bare = `<!DOCTYPE html><meta charset="utf-8"><script>${readFileSync(script)}</script>`;
  const visit = await platform(t, scratch("bare.html", bare));
  const frame = await frameIn(visit.page, visit.address);
  await frame.evaluate(() => {
    const connection = window.connectScorm();
    const work = { total: 300, right: 200, finished: true };
    connection.report({ save: "é".repeat(2049), shortSave: "short", progress: "Here", work });
    const long = "x".repeat(4097);
    connection.report({ save: long, shortSave: long, progress: long, work });
    window.dispatchEvent(new Event("pagehide"));
    connection.report({ save: "late", shortSave: "late", progress: "", work });
  });
  const stored = await visit.leave();
  assert.deepEqual([stored.suspend_data, stored.core.lesson_location], ["short", "Here"]);
  assert.deepEqual(grade(stored), ["completed", "66.67"]);
});
