// Measures how long a pupil waits, in Chromium. It is no test: run it on a quiet machine.
//   node src/test/page/benchmark.js [--slow 4] [--moves 10] [GAME...]
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { cell, installCatalogue, LAPTOP, launch, scratch, settled, whyboard } from "./harness.js";

const OPENINGS = 5;
const { values, positionals } = parseArgs({
  options: { slow: { type: "string", default: "1" }, moves: { type: "string", default: "10" } },
  allowPositionals: true,
});

/** Runs in the page, and notes on its own clock when it is tapped and when it answers. */
function noteTimes() {
  const times = { answered: 0, tapped: 0, replies: [] };
  let listed = 0;
  const count = () => document.querySelectorAll("#moves button").length;
  window.times = times;
  window.addEventListener(
    "click",
    ({ target, timeStamp }) => {
      if (target.dataset.cell) [times.tapped, listed] = [timeStamp, count()];
    },
    true,
  );
  new MutationObserver(() => {
    if (times.tapped && !document.body.hasAttribute("data-busy"))
      times.answered ||= performance.now();
    if (listed && count() >= listed + 2) {
      times.replies.push(performance.now() - times.tapped);
      listed = 0;
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-busy"] });
}

async function openPage(browser, file, reducedMotion) {
  const page = await browser.newPage({ ...LAPTOP, reducedMotion });
  page.setDefaultTimeout(0);
  await page.addInitScript(noteTimes);
  await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("[data-cell]"));
  return page;
}

async function tap(page, name) {
  await cell(page, name).click({ force: true });
  await settled(page);
}

/** From opening the file, in a fresh profile, to the answer to a tap made as soon as there is a board. */
async function firstAnswer(browser, file, name) {
  const page = await openPage(browser, file, "reduce");
  await tap(page, name);
  const { answered } = await page.evaluate(() => window.times);
  await page.close();
  return answered;
}

/** Runs in the page. Gives a cell at random, and one that is offered if there is any. */
function anyCell() {
  const offered = document.querySelectorAll("[data-state=target]");
  const cells = offered.length ? offered : document.querySelectorAll("[data-cell]");
  return cells[Math.floor(Math.random() * cells.length)].dataset.cell;
}

/** From the tap that ends a pupil's move to the start of the first reply, animation and pause included. */
async function replies(browser, file, level) {
  const page = await openPage(browser, file, "no-preference");
  await settled(page);
  const noted = () => page.evaluate(() => window.times.replies);
  while ((await noted()).length < Number(values.moves)) {
    await page.locator("#open-new-game").click();
    await page.locator(`[name=opponent][value=${level}]`).check();
    await page.locator("#start-game").click();
    await settled(page);
    const isOn = async () => /to move/.test(await page.locator("#status").innerText());
    do await tap(page, await page.evaluate(anyCell));
    while ((await noted()).length < Number(values.moves) && (await isOn()));
  }
  const times = await noted();
  await page.close();
  return times;
}

/**
 * Chromium's own CPU throttling leaves workers at full speed. So this stops and continues the whole
 * of this script's browser, which is a process group of its own, until `signal` is aborted.
 */
async function slowDown(browser, factor, signal) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const group = -processInfo.find(({ type }) => type === "browser").id;
  while (factor > 1 && !signal.aborted) {
    const start = performance.now();
    await sleep(4);
    process.kill(group, "SIGSTOP");
    await sleep((factor - 1) * (performance.now() - start));
    process.kill(group, "SIGCONT");
  }
}

function medianAndWorst(millis) {
  const sorted = millis.map(Math.round).sort((a, b) => a - b);
  return `${sorted[Math.floor(sorted.length / 2)]} / ${sorted.at(-1)}`;
}

const installed = await installCatalogue();
const browser = await launch();
const finished = new AbortController();
const slowing = slowDown(browser, Number(values.slow), finished.signal);
console.log(`Chromium ${browser.version()}, slowed ${values.slow} times. Median / worst, in ms.\n`);
console.log("| Game | First answered tap | Reply at medium | Reply at hard |\n|---|---|---|---|");
for (const game of positionals.length ? positionals : installed) {
  const file = scratch(`${game}.html`);
  await whyboard("export", "--game", game, "-o", file);
  const [name] = (await whyboard("moves", game)).split(/[-x\n]/);
  const openings = [];
  while (openings.length < OPENINGS) openings.push(await firstAnswer(browser, file, name));
  const times = [
    openings,
    await replies(browser, file, "medium"),
    await replies(browser, file, "hard"),
  ];
  console.log(`| ${game} | ${times.map(medianAndWorst).join(" | ")} |`);
}
finished.abort();
await slowing;
await browser.close();
