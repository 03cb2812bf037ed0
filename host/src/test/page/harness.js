// What every browser test needs: the packaged program, Chromium, and a page that is watched.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const HOST = fileURLToPath(new URL("../../..", import.meta.url));
export const JAR = resolve(process.env.WHYBOARD_JAR ?? join(HOST, "target", "whyboard.jar"));

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Only a page that hangs should wait this long, however busy the machine is. */
const PATIENCE_MILLIS = 90_000;

const folder = mkdtempSync(join(tmpdir(), "whyboard-page-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** A path in this run's temporary folder. With `content`, the file is written too. */
export function scratch(name, content) {
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** Runs the program, in English unless `--lang` is given. Gives `{ status, stdout, stderr }`. */
export function run(...args) {
  assert.ok(existsSync(JAR), `${JAR} is missing. Run "mvn package", or set WHYBOARD_JAR.`);
  const java = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.awt.headless=true"];
  const language = args.includes("--lang") ? [] : ["--lang", "en"];
  const call = [...java, "-jar", JAR, "--data-dir", scratch("data"), ...language, ...args];
  return new Promise((done, fail) => {
    execFile("java", call, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (error && typeof error.code !== "number") fail(error);
      else done({ status: error?.code ?? 0, stdout, stderr });
    });
  });
}

/** Runs the program, which must succeed, and gives what it printed. */
export async function whyboard(...args) {
  const { status, stdout, stderr } = await run(...args);
  assert.equal(status, 0, `whyboard ${args.join(" ")}: ${stderr}`);
  return stdout;
}

/** Installs every game of the catalogue, and gives the ids of all the games. */
export async function installCatalogue() {
  const [, catalogue] = (await whyboard("plugin", "list")).split("catalogue");
  for (const id of catalogue.match(/(?<=^ {2})\S+/gm)) await whyboard("plugin", "install", id);
  return JSON.parse(await whyboard("games", "--json")).map(({ id }) => id);
}

export function libraryPath(game, name) {
  return join(HOST, "..", "plugins", game, "src", "main", "resources", "library", game, name);
}

/** The text of a file in a game's library, such as `lessons/1-slide-and-stop`. */
export function library(game, name) {
  return readFileSync(libraryPath(game, `${name}.pdn`), "utf8");
}

let exported = 0;

/** Exports the text of a record file, with any options of `export`, and gives the page's path. */
export async function exportPage(records, ...options) {
  const name = `page${++exported}`;
  const page = scratch(`${name}.html`);
  await whyboard("export", scratch(`${name}.pdn`, records), "-o", page, ...options);
  return page;
}

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((directory) => ["chromium", "chromium-browser"].map((name) => join(directory, name)))
    .find(existsSync);
  assert.ok(executablePath, "There is no chromium on the PATH.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

const browsers = new WeakMap();

/** A test has one browser and one hook, since a hook that fails keeps later ones from running. */
async function launchFor(t) {
  const browser = await launch();
  const faults = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return { browser, faults };
}

/**
 * A browser profile of its own, which lasts as long as the test `t`. The test fails if one of its
 * pages logs an error, throws, opens a dialog, or requests anything but the `allowed` addresses.
 * Motion is reduced, so that moves take no time. Other options go to Playwright's `newContext`.
 */
export async function profile(t, { device = LAPTOP, dark = false, allowed = [], ...more } = {}) {
  if (!browsers.has(t)) browsers.set(t, launchFor(t));
  const { browser, faults } = await browsers.get(t);
  const context = await browser.newContext({
    ...device,
    colorScheme: dark ? "dark" : "light",
    reducedMotion: "reduce",
    ...more,
  });
  context.setDefaultTimeout(PATIENCE_MILLIS);
  context.on("weberror", (thrown) => faults.push(`thrown: ${thrown.error().stack}`));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()}`);
  });
  context.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!/^(blob|data):/.test(url) && !allowed.includes(url)) faults.push(`request: ${url}`);
  });
  return context;
}

/** Opens an exported file in a new `profile`, and waits until it is ready. */
export async function open(t, file, options = {}) {
  const url = pathToFileURL(file).href;
  const context = await profile(t, { ...options, allowed: [url] });
  return visit(context, url);
}

/** Opens an address in a new tab of a profile, and waits until the page is ready. */
export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

/** Waits until a page or frame has dealt with every action, and nothing more is to come. */
export async function settled(page) {
  // Unlike a locator, which backs off, this looks at every frame.
  await page.waitForFunction(() => document.querySelector("body:not([data-busy]) [data-cell]"));
  assert.deepEqual(await page.locator("#failed:visible").allInnerTexts(), []);
}

const lastTaps = new WeakMap();

/** The page takes a quick second tap on one spot for a slip, except on the same stepping button. */
async function avoidDoubleTap(page, { x, y, label }) {
  const last = lastTaps.get(page);
  const near = last && Math.hypot(x - last.x, y - last.y) < 20;
  if (near && !(label && label === last.label))
    await sleep(Math.max(0, last.time + 360 - performance.now()));
}

/** Taps a locator on a touch screen, or else clicks it, and waits for what follows. */
export async function activate(page, locator) {
  const spot = await locator.evaluate((element) => {
    if (element.disabled) throw Error(`This is switched off: ${element.outerHTML}`);
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const label = /^(forward|back)/.test(element.dataset.action) && element.outerHTML;
    return { x: x + width / 2, y: y + height / 2, label, touch: navigator.maxTouchPoints > 0 };
  });
  await avoidDoubleTap(page, spot);
  await (spot.touch ? locator.tap() : locator.click());
  lastTaps.set(page, { ...spot, time: performance.now() });
  await settled(page);
}

export function cell(page, name) {
  return page.locator(`button[data-cell="${name}"]`);
}

/** Taps or clicks cells in turn. */
export async function play(page, ...cells) {
  for (const name of cells) await activate(page, cell(page, name));
}

/** The button that sends an action, such as `forward` or `view work`. */
export function control(page, action) {
  return page.locator(`[data-action="${action}"]:visible`).first();
}

/** Taps or clicks the button that sends an action. */
export function press(page, action) {
  return activate(page, control(page, action));
}

/** All that the live regions hold. */
export async function spoken(page) {
  const regions = page.locator("[aria-live], [role=status], [role=alert], [role=log]");
  return (await regions.allTextContents()).join("\n");
}

/** Serves `{ "/address": file }` on the loopback interface during a test, and gives the origin. */
export async function serve(t, files) {
  const server = createServer((request, response) => {
    const file = files[request.url];
    const type = request.url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(file ? 200 : 204, { "Content-Type": `${type}; charset=utf-8` });
    response.end(file && readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
