// The engine by itself, with no page around it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { HOST } from "./harness.js";

const BUILT = join(HOST, "target", "engine");
const ENGINE = join(HOST, "target", "classes", "org/whyboard/host/export/page/engine.js");

function printed(program, ...args) {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: Infinity }).split(/\r?\n/);
}

/** Gives a new engine its setup, and returns what it posts. */
function answersTo(setup) {
  const posted = [];
  const self = { postMessage: (message) => posted.push(JSON.parse(message)) };
  runInNewContext(readFileSync(ENGINE, "utf8"), { self });
  self.onmessage({ data: JSON.stringify({ title: "", ply: 0, glyphs: "a500 4", ...setup }) });
  return posted;
}

test("the stand-ins and patches answer as the JDK does", () => {
  const probe = "org.whyboard.browser.probe.LibraryProbe";
  const onJvm = printed("java", "-cp", join(BUILT, "classes"), probe);
  const compiled = printed(process.execPath, join(BUILT, "probe.js"));
  assert.ok(onJvm.length > 1000);
  for (const [index, line] of onJvm.entries()) assert.equal(compiled[index], line);
});

test("a record that cannot be read is reported in the page's language", () => {
  const [answer] = answersTo({ language: "de", records: '[Variant "chess"]\n\n*\n' });
  assert.match(answer.error, /kein Spiel.*„chess“/);
});

test("the engine begins with the notice of its libraries", () => {
  assert.match(readFileSync(ENGINE, "utf8"), /^\/\*![^*]*Apache License[^*]*TeaVM[^*]*\*\//);
});
