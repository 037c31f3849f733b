// Plays an exported page in headless Chromium. JEWELMAZE names the program; SHOTS keeps screenshots.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ route: string, score: number, budget: number }} Answer */

const TITLE = `</script><b>"Class" & 迷宫 {{script}}`;
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
/** @type {Record<string, [string, number, number]>} */
const MOVES = { U: ["ArrowUp", 0, -1], D: ["ArrowDown", 0, 1], L: ["ArrowLeft", -1, 0], R: ["ArrowRight", 1, 0] };

const folder = mkdtempSync(join(tmpdir(), "jewelmaze-page-"));
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
function jewelmaze(...words) {
  return execFileSync(process.env.JEWELMAZE ?? "jewelmaze", words, { encoding: "utf8", cwd: folder });
}

/**
 * Generates a set, and opens it as a page that may ask for nothing else and raise no error.
 * @param {string} flags
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(page: Page, answers: Answer[]) => Promise<void>} play
 */
async function playing(flags, device, play) {
  jewelmaze("generate", ...flags.split(" "), "-o", "set.ron");
  jewelmaze("convert", "set.ron", "-o", "pack.html", "--title", TITLE);
  const url = pathToFileURL(join(folder, "pack.html")).href;
  const page = await browser.newPage(device);
  /** @type {string[]} */
  const mishaps = [];
  page.on("request", (request) => request.url() === url || mishaps.push(request.url()));
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => mishaps.push(message.text()));
  await page.goto(url);
  await play(page, JSON.parse(jewelmaze("analyze", "set.ron", "--json")));
  assert.deepEqual(mishaps, []);
  await page.close();
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function keepShot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
}

/**
 * @param {Page} page
 * @param {string} route
 */
async function pressAlong(page, route) {
  for (const move of route) await page.keyboard.press(MOVES[move][0]);
}

/**
 * Taps the square beside the walker, wherever the view has scrolled to.
 * @param {Page} page
 * @param {string} route
 * @param {number} columns
 */
async function tapAlong(page, route, columns) {
  for (const move of route) {
    const [walker, board] = await Promise.all(["#walker", "#board"].map((it) => page.locator(it).boundingBox()));
    assert(walker && board);
    const [, across, down] = MOVES[move];
    const cell = board.width / columns;
    await page.touchscreen.tap(walker.x + walker.width / 2 + across * cell, walker.y + walker.height / 2 + down * cell);
  }
}

/** @param {Page} page */
async function saysBest(page) {
  return (await page.innerText("body")).includes("Best possible");
}

test("by keys, the solver's route is the best possible, and its stars are remembered", () =>
  playing("--seed 1 --count 4 --jewels 7 --depth 0-3", { colorScheme: "dark" }, async (page, answers) => {
    assert.equal(await page.title(), TITLE);
    assert.match(await page.innerText("#message"), /Walk from the ring/);
    for (const { route, score } of answers) {
      await pressAlong(page, route);
      assert.equal(await saysBest(page), false);
      await page.keyboard.press("Enter");
      assert.equal(await page.innerText("#score"), String(score));
      assert.equal(await saysBest(page), true);
      await keepShot(page, "desktop");
      await page.keyboard.press("PageDown");
    }
    await page.reload();
    assert.equal((await page.innerText("#list")).match(/★★★/g)?.length, answers.length);
  }));

test("a worse route is not the best, walls and the budget hold, and storage may be blocked", () =>
  playing("--seed 2 --depth 1", {}, async (page, [{ budget, route }]) => {
    await page.addInitScript(() => {
      Object.defineProperty(globalThis, "localStorage", { get: () => { throw new Error("blocked"); } });
    });
    await page.reload();
    const exit = await page.locator("#exit").boundingBox();
    assert(exit);
    await page.mouse.move(exit.x + exit.width / 2, exit.y + exit.height / 2);
    assert.match(await page.innerText("#message"), /^\d+ steps?/);
    await page.mouse.down();
    await page.mouse.up();
    await page.keyboard.press("Enter");
    assert.match(await page.innerText("#message"), /points short/);
    assert.equal(await saysBest(page), false);

    await page.keyboard.press("r");
    await pressAlong(page, "U".repeat(30));
    assert(Number(await page.innerText("#steps")) > budget - 15, "it walked through the border");
    await page.keyboard.press("r");
    await pressAlong(page, (route[0] + "DURL"["UDLR".indexOf(route[0])]).repeat(budget));
    assert.equal(await page.innerText("#steps"), "0");
  }));

for (const [columns, rows] of [[15, 11], [50, 50]]) {
  test(`by touch on a phone, at ${columns} × ${rows}`, () =>
    playing(`--seed 3 --size ${columns}x${rows} --jewels 4`, { ...PHONE, reducedMotion: "reduce" }, async (page, [{ route }]) => {
      await keepShot(page, `phone-${columns}-before`);
      await tapAlong(page, route, columns);
      await page.tap("#leave");
      assert.equal(await saysBest(page), true);
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await keepShot(page, `phone-${columns}`);
    }));
}
