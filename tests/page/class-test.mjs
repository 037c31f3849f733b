// Plays exported pages as a class would: with hints, slips, and several pupils at one computer.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, folder, inEachBrowser, jewelmaze, makePack, pause } from "./player.mjs";

const EXIT = '#markers [data-symbol="<"]';
const frozen = (/** @type {string} */ name) => join(import.meta.dirname, "../frozen", name);

inEachBrowser((playing, program) => {
  playing("hints lead from a wrong turn to the best score, and the result counts them and gives the reason", async (newTab) => {
    const [{ collected, curve, score }] = makePack("--seed 2 --level 4");
    const tab = await newTab();
    await tab.press("Escape");
    await tab.clickOn(EXIT);
    await tab.press("h");
    assert.match(await tab.text("#message"), /Take back \d+ steps?/);
    await tab.press("r", "h");
    assert.equal(await tab.text("#message"), `The best route takes ${collected.length} jewels. You have 0.`);
    await tab.press("h");
    assert.match(await tab.text("#message"), /leaves the circled jewel/);
    await tab.keepShot(`${program}-hint`);
    for (let stop = 0; stop <= collected.length; stop++) {
      await tab.clickOn("#hint");
      await tab.clickOn("#ring");
    }
    await tab.press("Enter");
    const [steps, more] = curve.find(([, higher]) => higher > score) ?? [];
    assert.match(await tab.text("#message"), new RegExp(`Best possible! ${collected.length + 4} hints.*More needs ${steps} steps: .* = ${more}\\.`, "s"));
    await tab.keepShot(`${program}-reason`);
  });

  playing("the best result outlasts a worse one, Undo undoes Restart, and a new player starts afresh", async (newTab) => {
    const [{ route, score, budget }] = makePack("--seed 2 --level 3 --count 2", "--title", "Week 1", "--intro", "Good luck!");
    const tab = await newTab();
    assert.match(await tab.text("#rules"), /Good luck!.*Walk from the start.*Backspace/s);
    await tab.pressAlong(route);
    await tab.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "к", code: "KeyR" })));
    assert.equal(await tab.stepsLeft(), budget);
    await tab.page.reload();
    await tab.press("Backspace", "Enter", "r");
    await tab.clickOn(EXIT);
    await tab.press("Enter");
    assert.equal(await tab.text("#my-best"), `My best: ${score}`);
    await tab.clickOn("#my-best");
    assert.equal(await tab.page.$eval("polyline#best-walk", (line) => line.points.length), route.length + 1);
    await tab.keepShot(`${program}-my-best`);

    await tab.clickOn("#to-list");
    await tab.clickOn("#copy-results");
    const lines = await tab.page.$eval("textarea", (field) => field.value);
    assert.equal(lines, `Week 1\nPuzzle 1: ${score} points, ★★★, No hints\nPuzzle 2: not finished\n★ 3 / 6`);
    await tab.keepShot(`${program}-results`);
    await tab.clickOn("#new-player");
    await tab.keepShot(`${program}-new-player`);
    await pause();
    await tab.clickOn("#clear");
    assert(await tab.isVisible("#rules"));
    await tab.page.reload();
    assert.equal(await tab.stepsLeft(), budget);
    assert(!(await tab.isVisible("#my-best")));
    await tab.clickOn("#to-list");
    assert.equal(await tab.text("#total"), "★ 0 / 6");
  });

  playing("the second half of a double click or Enter does nothing", async (newTab) => {
    const [{ route, budget }] = makePack("--seed 2 --level 3 --style rooms");
    const tab = await newTab();
    await tab.doubleClick("#play");
    assert.equal(await tab.stepsLeft(), budget);
    await tab.pressAlong(route);
    await tab.doubleEnter();
    assert(await tab.isVisible("#game"));
    await tab.doubleClick("#finish");
    assert(await tab.isVisible("#ending"));
    await pause();
    await tab.doubleClick("#new-player");
    assert(await tab.isVisible("#question"));
  });

  playing("Back shows the list, an address names a puzzle, and the list keeps its place and marks", async (newTab) => {
    const answers = makePack("--seed 1 --level 1 --count 90");
    const tab = await newTab(PHONE);
    await tab.open("pack.html", "#81");
    await tab.page.waitForFunction(() => document.getElementById("position")?.textContent === "81 of 90");
    await tab.pressAlong(answers[80].route[0]);
    await tab.clickOn("#to-list");
    await tab.page.close();

    const later = await newTab(PHONE);
    const card = "#list li:nth-child(81) button";
    const { y } = await later.middleOf(card);
    assert(y > 0 && y < PHONE.height, `the card is at ${y}`);
    assert.match(await later.text(card), /Started/);
    await later.keepShot(`${program}-started`);
    await later.clickOn(card);
    await later.press("PageDown");
    await later.page.evaluate(() => history.back());
    await later.page.waitForSelector("#contents", { visible: true });
  });

  playing("a long intro scrolls and stays open, and the wheel zooms in proportion", async (newTab) => {
    makePack("--seed 1 --level 9", "--intro", "A line.\n".repeat(80));
    const tab = await newTab();
    await tab.press("ArrowDown", "PageDown");
    await tab.clickOn("#rules-text");
    await tab.page.waitForFunction(() => document.getElementById("rules-text")?.scrollTop);
    assert(await tab.isVisible("#rules"));
    await tab.press("Enter");
    const before = await tab.cellSize();
    await tab.page.$eval("#view", (view) => {
      for (let turn = 0; turn < 10; turn++) {
        for (const delta of [{ deltaY: -1 }, { deltaX: 40 }]) view.dispatchEvent(new WheelEvent("wheel", delta));
      }
    });
    const zoom = (await tab.cellSize()) / before;
    assert(zoom > 1.005 && zoom < 1.02, `it zoomed by ${zoom}`);
  });

  playing("a low frame shows the board, and leaves the wheel to its host", async (newTab) => {
    makePack("--seed 1 --level 2");
    writeFileSync(join(folder, "host.html"), '<!doctype html><link rel="icon" href="data:,"><iframe src="pack.html" width="500" height="150"></iframe>');
    const tab = await newTab();
    await tab.open("host.html");
    const frame = await (await tab.page.$("iframe"))?.contentFrame();
    const seen = await frame?.$eval("#view", (view) => {
      const { top, bottom } = view.getBoundingClientRect();
      const isLeftAlone = view.dispatchEvent(new WheelEvent("wheel", { deltaY: 100, cancelable: true }));
      return { isInView: top >= 0 && bottom <= 150 && bottom - top > 120, isLeftAlone };
    });
    assert.deepEqual(seen, { isInView: true, isLeftAlone: true });
    await tab.keepShot(`${program}-frame`);
  });

  playing("the stars and walks that older pages stored are found again", async (newTab) => {
    jewelmaze("convert", frozen("version-1.ron"), "--title", "Another title", "-o", "pack.html");
    const store = (/** @type {string} */ name) => {
      const items = JSON.parse(readFileSync(frozen(name), "utf8"));
      return tab.page.evaluate((items) => Object.assign(localStorage, items) && null, items);
    };
    const tab = await newTab();
    await store("page-stars-1.json");
    await tab.press("Escape");
    await tab.clickOn("#to-list");
    assert.match(await tab.text("#list"), /★★★/);

    jewelmaze("convert", frozen("page-walks-1.ron"), "-o", "pack.html");
    await store("page-walks-1.json");
    const later = await newTab();
    assert.equal(await later.text("#position"), "2 of 2");
    assert.equal(await later.text("#score"), "7");
    assert.equal(await later.stepsLeft(), 4);
    await later.press("PageUp");
    assert.match(await later.text("#message"), /★☆☆\s+5 points short/);
    await later.press("r");
    assert.equal(await later.text("#my-best"), "My best: 4");
  });
});
