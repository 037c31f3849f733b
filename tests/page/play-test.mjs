// Plays exported pages in Chromium and in Firefox.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, folder, inEachBrowser, makePack, pause } from "./player.mjs";

const TITLE = `</script><b>"Class" & 迷宫 {{script}}`;

inEachBrowser((playing, program) => {
  playing("by keys, the solver's routes are the best possible, and Enter leads to the ending", async (newTab) => {
    const answers = makePack("--seed 1 --level 1-9 --count 4", "--title", TITLE);
    const tab = await newTab();
    assert.equal(await tab.page.title(), TITLE);
    assert.match(await tab.text("#rules"), /Walk from the start.*press Finish.*three quarters/s);
    for (const { route, score } of answers) {
      await tab.pressAlong(route);
      assert.doesNotMatch(await tab.text(), /Best possible/);
      await tab.press("Enter");
      assert.equal(await tab.text("#score"), String(score));
      assert.match(await tab.text("#message"), /Best possible/);
      await tab.keepShot(`${program}-desktop`);
      await pause();
      await tab.press("Enter");
    }
    await tab.page.reload();
    assert.match(await tab.text(), /12 \/ 12\s+All finished/);
    assert.doesNotMatch(await tab.text(), /Walk from the start/);
  });

  playing("a walk outlasts a reload and a look at another puzzle, and each step is spoken", async (newTab) => {
    const [, { route, budget }] = makePack("--seed 2 --level 3 --count 3");
    const tab = await newTab();
    await tab.press("PageDown");
    const heard = [];
    for (const move of route.slice(0, -1)) {
      await tab.pressAlong(move);
      heard.push(await tab.text("[role=status]"));
    }
    assert(heard.every((words) => /Row \d+, column \d+\. \d+ steps? left/.test(words)), String(heard));
    assert(heard.some((words) => /^Picked up \d/.test(words)), String(heard));
    await tab.press("PageDown", "PageUp");
    await tab.page.reload();
    assert.equal(await tab.text("#position"), "2 of 3");
    assert.equal(await tab.stepsLeft(), budget - route.length + 1);
    await tab.pressAlong(route.slice(-1));
    await tab.press("Enter");
    assert.equal(await tab.text("[role=status]"), "3 stars. Best possible!");
  });

  playing("a worse result in a second tab replaces no better one, and Undo takes back a whole click", async (newTab) => {
    const [{ route, budget }] = makePack("--seed 2 --level 3");
    const [worse, better] = [await newTab(), await newTab()];
    await better.pressAlong(route);
    await better.press("Enter");
    await worse.page.bringToFront();
    await worse.press("Escape");
    const { x, y } = await worse.middleOf('#markers [data-symbol="<"]');
    await worse.page.mouse.move(x, y);
    assert.match(await worse.text("#message"), /^\d+ steps/);
    await worse.page.mouse.click(x, y);
    await worse.press("Backspace");
    assert.equal(await worse.stepsLeft(), budget);
    await worse.page.mouse.click(x, y);
    await worse.press("Enter");
    assert.match(await worse.text("#message"), /points short/);
    await pause();
    await worse.press("Enter");
    await worse.page.reload();
    assert.equal(await worse.text("#total"), "★ 3 / 3");
  });

  playing("walls and the budget hold, the goal can be hidden, and storage may be blocked", async (newTab) => {
    const [{ route, budget, score }] = makePack("--seed 2 --depth 1", "--hide-goal");
    const blocked = `<script>Object.defineProperty(window, "localStorage", { get() { throw Error(); } })</script>`;
    const file = join(folder, "pack.html");
    writeFileSync(file, readFileSync(file, "utf8").replace("<body>", `<body>${blocked}`));
    const tab = await newTab();
    assert.doesNotMatch(await tab.text(), new RegExp(`\\b${score}\\b`));
    assert.doesNotMatch(readFileSync(file, "utf8"), /"best":/);
    assert.match(await tab.text("#rules"), /This browser keeps nothing/);
    assert(!(await tab.isVisible("#hint")));
    await tab.press("Escape");
    await tab.pressAlong("U".repeat(30));
    assert((await tab.stepsLeft()) > budget - 15, "it walked through the border");
    await tab.press("r");
    await tab.pressAlong((route[0] + "DURL"["UDLR".indexOf(route[0])]).repeat(budget));
    assert.equal(await tab.stepsLeft(), 0);
  });

  for (const [name, flags] of [["level-9", "--level 9"], ["50", "--size 50x50 --jewels 4"], ["rich", "--jewels 3 --values 100000-999999"]]) {
    for (const screen of [PHONE, { ...PHONE, width: PHONE.height, height: PHONE.width }]) {
      playing(`by touch, ${flags} on ${screen.width} × ${screen.height} has values of 11 px and can be finished`, async (newTab) => {
        const [{ route }] = makePack(`--seed 3 --count 2 ${flags}`);
        const [tab, shot] = [await newTab(screen), `${program}-${name}-${screen.width}`];
        await tab.keepShot(`${shot}-rules`);
        await tab.tap("#play");
        await pause();
        if (await tab.isVisible("#zoom")) {
          assert.match(await tab.text("#message"), /zoom in.*drag/);
          await tab.keepShot(`${shot}-whole`);
          await tab.tap("#walker");
        }
        const sizes = await tab.page.$$eval("#markers text", (all) => all.map((it) => Number(it.getAttribute("font-size"))));
        const cell = await tab.cellSize();
        assert(cell >= 23.9 && (Math.min(...sizes) * cell) / 40 >= 11, `${sizes} in cells of ${cell} px`);
        await tab.tapAlong(route.slice(0, 9));
        await tab.keepShot(shot);
        await tab.tapAlong(route.slice(9));
        await tab.doubleClick("#finish");
        assert.match(await tab.text("#message"), /Best possible/);
        await tab.keepShot(`${shot}-result`);
        await pause();
        await tab.tap("#finish");
        assert.equal(await tab.text("#position"), "2 of 2");
      });
    }
  }

  playing("a tap on the whole of a large maze and a pinch zoom, a drag pans, and none of them walks", async (newTab) => {
    const [{ budget }] = makePack("--seed 3 --size 50x50 --style caves");
    const tab = await newTab(PHONE);
    await tab.tap("#play");
    await pause();
    await tab.tap('#markers [data-symbol="<"]');
    assert((await tab.cellSize()) >= 24);
    await tab.tap("#zoom");
    await tab.tap("#walker");
    const cell = await tab.cellSize();
    for (const [across, down] of [[cell, 0], [-cell, 0], [0, cell], [0, -cell]]) {
      const { x, y } = await tab.middleOf("#walker");
      const fingers = [{ x: x + across, y: y + down }, { x: x - across, y: y - down }];
      await tab.slide(fingers, []);
    }
    const { x, y } = await tab.middleOf("#view");
    await tab.slide([{ x: x - 40, y }, { x: x + 40, y }], [{ x: x - 60, y }, { x: x + 60, y }]);
    assert((await tab.cellSize()) > 1.3 * cell);
    const before = await tab.middleOf("#walker");
    await tab.slide([{ x, y }], [{ x: x + (before.x < x ? -90 : 90), y }]);
    assert.notDeepEqual(await tab.middleOf("#walker"), before);
    assert.equal(await tab.stepsLeft(), budget);
  });

  playing("a list of 200 draws only the pictures in view, in any language", async (newTab) => {
    for (const [seed, language] of ["de", "fr", "es", "ja", "zh-CN"].entries()) {
      makePack(`--seed ${seed} --level 1-3 --count ${language === "de" ? 200 : 3} --language ${language}`);
      const tab = await newTab(PHONE);
      await tab.keepShot(`${program}-${language}-rules`);
      await tab.tap("#play");
      await tab.keepShot(`${program}-${language}`);
      assert.doesNotMatch(await tab.text(), /Finish|steps|undefined|[{}]/);
      await tab.tap("#to-list");
      await tab.page.waitForSelector("#list svg");
      assert((await tab.page.$$("#list svg")).length < 40);
      await tab.keepShot(`${program}-${language}-list`);
    }
  });

  playing("where the script cannot run, the puzzles show as pictures with advice", async (newTab) => {
    makePack("--seed 5 --level 2 --count 3");
    const file = join(folder, "pack.html");
    // An old browser stops at syntax that it does not know, as this one does here.
    writeFileSync(file, readFileSync(file, "utf8").replace("class Game", "class ?? Game"));
    const tab = await newTab(PHONE);
    assert.match(await tab.text(), /Walk from the start.*open it in an up-to-date browser.*steps · goal/s);
    const widths = await tab.page.$$eval("svg", (all) => all.map((it) => it.getBoundingClientRect().width));
    assert.equal(widths.filter((width) => width > 300).length, 3);
    await tab.keepShot(`${program}-no-script`);
    tab.mishaps = [];
  });
});
