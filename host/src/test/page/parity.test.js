// The engine is compiled from the program's own code, but TeaVM's library can differ from the JDK's
// without a word. So both are given the same actions, and must show the same screens.
// PARITY=all takes every preset, and every library file in every language: too slow for CI.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { exportPage, HOST, JAR, library, open } from "./harness.js";

/** Yields each visit that the JVM makes: `{ name, setup, actions, screens }`. */
async function* visitsOnJvm(t) {
  const java = spawn(
    "java",
    [
      ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.awt.headless=true"],
      ...["-cp", [JAR, join(HOST, "target", "test-classes")].join(delimiter)],
      ...["org.whyboard.host.page.Transcripts", process.env.PARITY ?? "some"],
    ],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  t.after(() => java.kill());
  const closed = once(java, "close");
  let lines = [];
  for await (const line of createInterface({ input: java.stdout })) {
    if (line) {
      lines.push(line);
    } else {
      yield { ...JSON.parse(lines[0]), screens: lines.slice(1) };
      lines = [];
    }
  }
  assert.deepEqual(await closed, [0, null], "The JVM did not get to the end.");
}

/** Runs in the worker, after the engine. As on the JVM, work goes first and pauses take no time. */
function skipPauses() {
  const timers = new Map();
  let count = 0;
  self.setTimeout = (task, millis) => {
    timers.set(++count, { task, millis });
    return count;
  };
  self.clearTimeout = (id) => timers.delete(id);
  const engine = self.onmessage;
  self.onmessage = (event) => {
    if (event.data === null) return self.postMessage(null);
    engine(event);
    while (timers.size > 0) {
      const waiting = [...timers];
      const [id, { task }] = waiting.find(([, timer]) => timer.millis === 0) ?? waiting[0];
      timers.delete(id);
      task();
    }
  };
}

/** Runs in the page. Gives the screens that a new worker with the page's engine answers with. */
async function replay({ messages, clock }) {
  if (!self.engineUrl) {
    const packed = atob(document.getElementById("engine").textContent);
    const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
    const engine = new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip")));
    const script = new Blob([await engine.text(), `\n;(${clock})();`], { type: "text/javascript" });
    self.engineUrl = URL.createObjectURL(script);
  }
  const worker = new Worker(self.engineUrl);
  const screens = [];
  await new Promise((done, fail) => {
    worker.onerror = (event) => fail(new Error(event.message));
    worker.onmessage = (event) => (event.data === null ? done() : screens.push(event.data));
    for (const message of [...messages, null]) worker.postMessage(message);
  });
  worker.terminate();
  return screens.join("\n");
}

const DRAWINGS = /\.(defs|picture|pictures\.\d+|frames\.\d+|before|after)$/;
const PLACES = / (?:d|x|y|viewBox|transform)="[^"]*"/g;
const NUMBER = /-?\d+/g;

/** The points of a path, each measured from the origin and not from the point before. */
function points(path) {
  let pen = [0, 0];
  return [...path.matchAll(/([Mlqc])([^Mlqcz]*)/g)].flatMap(([, kind, numbers]) => {
    const from = kind === "M" ? [0, 0] : pen;
    const placed = numbers.match(NUMBER).map((number, i) => Number(number) + from[i % 2]);
    pen = placed.slice(-2);
    return placed;
  });
}

/** Splits SVG into its coordinates and all the rest. */
function parse(svg) {
  const numbers = [];
  const rest = svg.replace(PLACES, (place) => {
    numbers.push(...(place.startsWith(" d") ? points(place) : place.match(NUMBER).map(Number)));
    return place.replace(/ ?-?\d+/g, "#");
  });
  return { numbers, rest };
}

/** A sine may differ in its last bit, and a coordinate then by one unit, which is 1/500 of a cell. */
function looksTheSame(one, other) {
  const [a, b] = [parse(one), parse(other)];
  return a.rest === b.rest && a.numbers.every((number, i) => Math.abs(number - b.numbers[i]) <= 1);
}

function excerpts(jvm, browser) {
  const [a, b] = [jvm, browser].map((value) => JSON.stringify(value) ?? "nothing");
  const at = a.split("").findIndex((letter, i) => letter !== b[i]);
  const from = Math.max(0, (at < 0 ? a.length : at) - 100);
  return `\n  JVM:     ${a.slice(from, from + 300)}\n  browser: ${b.slice(from, from + 300)}`;
}

/** Says where two screens first differ, or gives undefined. */
function difference(jvm, browser, path = "screen") {
  if (jvm === browser) return undefined;
  if (jvm instanceof Object && browser instanceof Object) {
    return Object.keys({ ...browser, ...jvm })
      .map((key) => difference(jvm[key], browser[key], `${path}.${key}`))
      .find(Boolean);
  }
  const drawn = DRAWINGS.test(path) && typeof jvm === "string" && typeof browser === "string";
  return drawn && looksTheSame(jvm, browser) ? undefined : path + excerpts(jvm, browser);
}

function assertSame({ actions, screens }, shown) {
  screens.forEach((screen, i) => {
    if (screen === shown[i]) return;
    const expected = JSON.parse(screen);
    const found = difference(expected, JSON.parse(shown[i] ?? "{}"));
    const last = actions.slice(Math.max(0, expected.acted - 3), expected.acted).join(", ");
    assert.ok(!found, `After action ${expected.acted} (${last.slice(0, 100)}): ${found}`);
  });
  assert.equal(shown.length, screens.length);
}

/** What the visits must come across, or their agreeing would prove little. */
const SIGHTS = {
  "a refusal": '"refused":true',
  "a piece in hand": '"state":"held"',
  "an animation": '"frames":[',
  "a pile before and after": '"before":',
  "a question": '"voice":"question"',
  "a right answer": '"voice":"right"',
  "a wrong answer": '"voice":"wrong"',
  "a hint": '"voice":"hint"',
  "a hand-in": '"record":',
};

test("the page's engine shows what the JVM shows", async (t) => {
  const page = await open(t, await exportPage(library("outwit", "samples/the-wall")));
  const unseen = new Map(Object.entries(SIGHTS));
  const played = new Set();
  let compared = 0;
  for await (const visit of visitsOnJvm(t)) {
    await t.test(`${visit.name}: ${visit.screens.length} screens`, async () => {
      const messages = [visit.setup, ...visit.actions];
      const shown = await page.evaluate(replay, { messages, clock: String(skipPauses) });
      assertSame(visit, shown.split("\n"));
    });
    compared += visit.screens.length;
    played.add(visit.name.split(" ", 3).join(" "));
    for (const [sight, sign] of unseen) {
      if (visit.screens.some((screen) => screen.includes(sign))) unseen.delete(sight);
    }
  }
  t.diagnostic(`${compared} screens compared`);
  assert.deepEqual([...unseen.keys()], []);
  assert.equal([...played].filter((name) => name.endsWith(" game")).length, 11 * 3);
});

test("only a drawing may differ, and only by one unit", () => {
  const screen = (words, path, fill = "000") => ({
    slide: { sentence: words },
    defs: `<path d="${path}" fill="#${fill}"/>`,
  });
  const jvm = screen("Take 2.", "M0 0l10 0l5-5z");
  assert.equal(difference(jvm, screen("Take 2.", "M1 0l8-1l6-4z")), undefined);
  assert.match(difference(jvm, screen("Take 3.", "M0 0l10 0l5-5z")), /^screen.slide.sentence/);
  assert.match(difference(jvm, screen("Take 2.", "M0 0l11 0l6-5z")), /^screen.defs/);
  assert.match(difference(jvm, screen("Take 2.", "M0 0l10 0l5-5z", "001")), /^screen.defs/);
  assert.match(difference(jvm, { ...jvm, error: "Stopped" }), /^screen.error/);
});
