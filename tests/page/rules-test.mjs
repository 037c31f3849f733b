// Checks the page's own solver and hints against the program's, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { folder, makePack } from "./player.mjs";

const source = ["solver", "game", "hints"].map((name) => readFileSync(join(import.meta.dirname, `../../assets/page/${name}.js`), "utf8"));
/** @type {{ Solver: typeof Solver, Game: typeof Game, hintFor: typeof hintFor }} */
const page = runInNewContext(`${source.join("\n")}; ({ Solver, Game, hintFor })`);

/** @returns {Puzzle[]} */
function puzzlesOfPage() {
  return JSON.parse(readFileSync(join(folder, "pack.html"), "utf8").match(/id="puzzles">(.*)<\/script>/)?.[1] ?? "");
}

const PACKS = ["--level 1-9 --count 18", "--size 6x5 --jewels 5 --values 0-2 --count 40", "--size 50x50 --jewels 10 --count 2", "--count 0 --tricky"];
for (const flags of PACKS) {
  test(`the best score, its reason and the hints are right for ${flags}`, () => {
    const answers = makePack(`--seed 1 ${flags}`).filter(({ score }) => score !== null);
    const puzzles = puzzlesOfPage();
    assert.equal(puzzles.length, answers.length);
    for (const [index, { score, curve }] of answers.entries()) {
      const solver = new page.Solver(puzzles[index]);
      assert.equal(solver.best, score);
      const richer = solver.richerChoice();
      const rise = richer ? [richer.steps, richer.values.reduce((sum, value) => sum + value)] : undefined;
      assert.deepEqual(rise, curve.find(([, higher]) => higher > score));

      // The walk begins with a detour to each jewel that the budget allows.
      const game = new page.Game(puzzles[index]);
      for (const { cell } of solver.jewels) game.walkTo(cell);
      let hint = page.hintFor(solver, game.trail, "next-stop");
      if (hint.kind === "take-back") {
        assert.equal(page.hintFor(solver, game.trail.slice(0, game.trail.length - hint.count + 1), "next-stop").kind, "take-back");
        game.trail.length -= hint.count;
        assert.equal(hint.cell, game.position);
      }
      do {
        hint = page.hintFor(solver, game.trail, "next-stop");
        assert.notEqual(hint.kind, "take-back");
        assert.equal(game.walkTo(hint.cell ?? -1), "walked");
      } while (hint.kind !== "exit");
      assert.equal(game.score, score);
    }
  });
}
