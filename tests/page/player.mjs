// Opens exported pages in a real browser, and plays them as a pupil would. JEWELMAZE names the program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @typedef {{ route: string, score: number, budget: number, collected: string, curve: number[][] }} Answer */
/** @typedef {(screen?: typeof PHONE) => Promise<Player>} NewTab */
/** @typedef {(name: string, play: (newTab: NewTab) => Promise<void>) => void} Playing */
/** @typedef {{ x: number, y: number }} Pixel */

export const PHONE = { width: 360, height: 640, hasTouch: true };
export const DESKTOP = { width: 1100, height: 760, hasTouch: false };
export const folder = mkdtempSync(join(tmpdir(), "jewelmaze-page-"));
after(() => rmSync(folder, { recursive: true }));

/** @type {Record<string, { key: import("puppeteer-core").KeyInput, across: number, down: number }>} */
const MOVES = {
  U: { key: "ArrowUp", across: 0, down: -1 },
  D: { key: "ArrowDown", across: 0, down: 1 },
  L: { key: "ArrowLeft", across: -1, down: 0 },
  R: { key: "ArrowRight", across: 1, down: 0 },
};

/**
 * With reduced motion, so that a step shows at once.
 * @param {"chromium" | "firefox-esr"} program
 */
function launch(program) {
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  if (program === "firefox-esr") {
    const extraPrefsFirefox = { "ui.prefersReducedMotion": 1, "dom.w3c_touch_events.enabled": 1 };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  // Chromium's sandbox does not start as root, which is how most containers run.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--force-prefers-reduced-motion", "--disable-component-update", "--disable-quic", ...sandbox];
  return puppeteer.launch({ executablePath, args });
}

/**
 * Declares tests in Chromium and in Firefox. Each begins in a browser that has stored nothing.
 * @param {(playing: Playing, program: string) => void} declareTests
 */
export function inEachBrowser(declareTests) {
  for (const program of /** @type {const} */ (["chromium", "firefox-esr"])) {
    describe(program, () => {
      /** @type {import("puppeteer-core").Browser} */
      let browser;
      before(async () => (browser = await launch(program)));
      after(() => browser.close());
      declareTests((name, play) => test(name, () => playInNewProfile(browser, play)), program);
    });
  }
}

/**
 * @param {import("puppeteer-core").Browser} browser
 * @param {(newTab: NewTab) => Promise<void>} play
 */
async function playInNewProfile(browser, play) {
  const context = await browser.createBrowserContext();
  /** @type {Player[]} */
  const tabs = [];
  await play(async (screen = DESKTOP) => {
    const tab = new Player(await context.newPage());
    tabs.push(tab);
    await tab.page.setViewport(screen);
    await tab.open();
    return tab;
  });
  assert.deepEqual(tabs.flatMap((tab) => tab.mishaps), []);
  await context.close();
}

/** Waits until another press is no longer the second half of a double one. */
export function pause() {
  return wait(600);
}

/** @param {string[]} words */
export function jewelmaze(...words) {
  return execFileSync(process.env.JEWELMAZE ?? "jewelmaze", words, { encoding: "utf8", cwd: folder });
}

/**
 * Generates a set into `pack.html`.
 * @param {string} flags
 * @param {string[]} details
 * @returns {Answer[]}
 */
export function makePack(flags, ...details) {
  jewelmaze("generate", ...flags.split(" "), ...details, "-o", "set.ron", "--force");
  jewelmaze("convert", "set.ron", "-o", "pack.html");
  return JSON.parse(jewelmaze("analyze", "set.ron", "--json"));
}

/** One tab. */
export class Player {
  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
    /** @type {string[]} Requests, errors and logging, of which a page should have none. */
    this.mishaps = [];
    this.lastTap = { x: -99, y: -99 };
    page.on("request", (request) => /^(file|data):/.test(request.url()) || this.mishaps.push(request.url()));
    page.on("pageerror", (error) => this.mishaps.push(String(error)));
    page.on("console", (message) => this.mishaps.push(message.text()));
  }

  async open(name = "pack.html", hash = "") {
    await this.page.goto(pathToFileURL(join(folder, name)).href + hash);
  }

  /** @param {string} selector */
  isVisible(selector) {
    return this.page.$eval(selector, (found) => found.checkVisibility());
  }

  /** @param {string} selector */
  async clickOn(selector) {
    const { x, y } = await this.middleOf(selector);
    await this.page.mouse.click(x, y);
  }

  /**
   * Clicks, and then repeats the press as the second half of a double click would. The repeat is sent from
   * inside the page, in the same task as the first, so that a slow machine cannot delay it.
   * @param {string} selector
   */
  async doubleClick(selector) {
    await this.page.evaluate(({ x, y }) => {
      const init = { clientX: x, clientY: y, bubbles: true, cancelable: true, composed: true, isPrimary: true };
      for (let press = 0; press < 2; press++) {
        const target = document.elementFromPoint(x, y);
        for (const type of ["pointerdown", "pointerup", "click"]) target?.dispatchEvent(new PointerEvent(type, init));
      }
    }, await this.middleOf(selector));
  }

  /** Presses Enter twice at once, in the same way. */
  doubleEnter() {
    return this.page.evaluate(() => {
      for (const type of ["keydown", "keyup", "keydown", "keyup"]) {
        document.activeElement?.dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "Enter", bubbles: true, cancelable: true }));
      }
    });
  }

  /** What can be seen of it. */
  text(selector = "body") {
    return this.page.$eval(selector, (it) => /** @type {HTMLElement} */ (it).innerText);
  }

  async stepsLeft() {
    return Number(await this.text("#steps"));
  }

  /** @param {import("puppeteer-core").KeyInput[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} route */
  pressAlong(route) {
    return this.press(...[...route].map((move) => MOVES[move].key));
  }

  /**
   * @param {string} selector
   * @returns {Promise<Pixel>}
   */
  middleOf(selector) {
    return this.page.$eval(selector, (it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
  }

  /** In pixels. */
  cellSize() {
    return this.page.$eval("svg#board", (board) => 40 * (board.getScreenCTM()?.a ?? 0));
  }

  /** @param {string} selector */
  async tap(selector) {
    const { x, y } = await this.middleOf(selector);
    await this.page.touchscreen.tap(x, y);
    this.lastTap = { x, y };
  }

  /**
   * Taps up to two squares ahead of the walker, wherever the view has moved to.
   * @param {string} route
   */
  async tapAlong(route) {
    const cell = await this.cellSize();
    for (const stretch of route.match(/(.)\1?/g) ?? []) {
      const [{ x, y }, { across, down }] = [await this.middleOf("#walker"), MOVES[stretch[0]]];
      const spot = { x: x + across * cell * stretch.length, y: y + down * cell * stretch.length };
      // A quick second tap on one spot would be half of a double tap.
      if (Math.hypot(spot.x - this.lastTap.x, spot.y - this.lastTap.y) < 26) await wait(380);
      await this.page.touchscreen.tap(spot.x, spot.y);
      this.lastTap = spot;
    }
  }

  /**
   * Puts a finger on each of `from`, slides them to `to`, and lifts them one by one.
   * @param {Pixel[]} from
   * @param {Pixel[]} to
   */
  async slide(from, to) {
    const fingers = [];
    for (const { x, y } of from) fingers.push(await this.page.touchscreen.touchStart(x, y));
    for (const [index, { x, y }] of to.entries()) await fingers[index].move(x, y);
    for (const finger of fingers) await finger.end();
  }

  /**
   * SHOTS names a folder for screenshots.
   * @param {string} name
   */
  async keepShot(name) {
    assert(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
    if (process.env.SHOTS) await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  }
}
