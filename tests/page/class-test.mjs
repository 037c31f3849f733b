// Plays exported pages as a class would: with hints, slips, and several pupils at one computer.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, folder, inEachBrowser, jewelmaze, makePack, pause } from "./player.mjs";

const EXIT = '#markers [data-symbol="<"]';
const frozen = (/** @type {string} */ name) => join(import.meta.dirname, "../frozen", name);

inEachBrowser((playing, program) => {
  playing("hints lead from a wrong turn to the best score, and the result counts them and gives the reason", async (newTab) => {
    const [{ collected, curve, score, budget }] = makePack("--seed 2 --level 4");
    const tab = await newTab();
    await tab.press("Escape");
    await tab.clickOn(EXIT);
    await tab.press("h");
    assert.match(await tab.text("#message"), /Take back \d+ steps?/);
    await tab.press("r", "h");
    assert.equal(await tab.text("#message"), `The best route takes ${collected.length} jewels. You have 0.`);
    await tab.press("h");
    assert.match(await tab.text("#message"), /leaves the crossed-out jewel/);
    await tab.keepShot(`${program}-hint`);
    for (let stop = 0; stop <= collected.length; stop++) {
      await tab.clickOn("#hint");
      await tab.clickOn("#ring");
    }
    await tab.press("Enter");
    const [steps, more] = curve.find(([, higher]) => higher > score) ?? [];
    assert.match(await tab.text("#message"), new RegExp(`Best possible! ${collected.length + 4} hints.*${more} points \\(.*\\) would take ${steps} steps, and you have ${budget}\\.`, "s"));
    await tab.keepShot(`${program}-reason`);
  });

  playing("steps to take back count down as one hint, outlast a reload, and go by the button or the ring", async (newTab) => {
    writeFileSync(join(folder, "row.ron"), `(version: 2, mazes: [(budget: 6, values: {'A': 1, 'B': 9}, rows: ["A....@.B.<"])])`);
    jewelmaze("convert", "row.ron", "-o", "pack.html");
    const tab = await newTab(PHONE);
    await tab.press("Escape");
    await tab.pressAlong("LLLL");
    await tab.doubleClick("#hint");
    await tab.page.reload();
    assert.equal(await tab.text("#take-back"), "Take back 3 steps");
    await tab.keepShot(`${program}-take-back`);
    await tab.press("Backspace", "h");
    assert.equal(await tab.text("#take-back"), "Take back 2 steps");
    await tab.clickOn("#take-back");
    assert.equal(await tab.stepsLeft(), 5);
    await tab.clickOn('#markers [data-symbol="A"]');
    await tab.press("h");
    await tab.clickOn("#ring");
    assert.equal(await tab.stepsLeft(), 5);
    await tab.pressAlong("RRRRR");
    await tab.press("Enter");
    assert.match(await tab.text("#message"), /2 hints/);

    const nextPupil = await newTab();
    assert(await nextPupil.isVisible("#new-player"));
    await nextPupil.clickOn("#copy-results");
    assert.match(await nextPupil.page.$eval("textarea", (field) => field.value), /2 hints/);
  });

  playing("on a large maze a double tap is one tap, and a hint's ring comes into view", async (newTab) => {
    const [{ budget }] = makePack("--seed 1 --size 50x50 --jewels 10");
    const tab = await newTab(PHONE);
    await tab.press("Escape");
    await pause();
    await tab.doubleClick("#view");
    assert.equal(await tab.stepsLeft(), budget);
    await tab.clickOn("#zoom");
    await tab.press("h", "h");
    const [ring, view] = [await tab.middleOf("#ring"), await tab.middleOf("#view")];
    assert(Math.abs(ring.x - view.x) < PHONE.width / 2 && (await tab.cellSize()) >= 24, JSON.stringify(ring));
    await tab.keepShot(`${program}-large-hint`);
  });

  playing("a win in a low frame leaves the buttons in view, and Esc closes the rules over the list", async (newTab) => {
    const [{ route }] = makePack("--seed 2 --level 4");
    const tab = await newTab({ width: 640, height: 280, hasTouch: false });
    await tab.press("Escape");
    await tab.pressAlong(route);
    await tab.press("Enter");
    assert.match(await tab.text("#message"), /Best possible/);
    assert(await tab.page.$eval("#finish", (button) => button.getBoundingClientRect().bottom <= innerHeight));
    await tab.keepShot(`${program}-low-win`);
    await tab.page.evaluate(() => localStorage.clear());
    await tab.page.goto("about:blank");
    await tab.open("pack.html", "#all");
    await tab.keepShot(`${program}-low-rules`);
    await tab.press("Escape");
    assert(!(await tab.isVisible("#rules")));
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

    await store("page-best-1.json");
    const latest = await newTab();
    assert.equal(await latest.text("#score"), "7");
    await latest.press("PageUp");
    assert.equal(await latest.text("#my-best"), "My best: 4");
    await latest.clickOn("#to-list");
    await latest.clickOn("#copy-results");
    assert.match(await latest.page.$eval("textarea", (field) => field.value), /4 points, ★☆☆, 2 hints\n.*not finished, 1 hint/);
  });
});
