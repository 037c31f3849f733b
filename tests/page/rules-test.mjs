// Checks the page's own rules, solver and hints against the program's, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { folder, makePack } from "./player.mjs";

const source = ["solver", "game", "hints"].map((name) => readFileSync(join(import.meta.dirname, `../../assets/page/${name}.js`), "utf8"));
/** @type {{ Solver: typeof Solver, Game: typeof Game, Coach: typeof Coach, hintFor: typeof hintFor, starsFor: typeof starsFor }} */
const page = runInNewContext(`${source.join("\n")}; ({ Solver, Game, Coach, hintFor, starsFor })`);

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
      let hint = page.hintFor(solver, game.trail, "next-stop", null);
      if (hint.kind === "take-back") {
        assert.equal(page.hintFor(solver, game.trail.slice(0, game.trail.length - hint.count + 1), "next-stop", null).kind, "take-back");
        game.trail.length -= hint.count;
        assert.equal(hint.cell, game.position);
      }
      do {
        hint = page.hintFor(solver, game.trail, "next-stop", null);
        assert.notEqual(hint.kind, "take-back");
        assert.equal(game.walkTo(hint.cell ?? -1), "walked");
      } while (hint.kind !== "exit");
      assert.equal(game.score, score);
    }
  });
}

test("the games that the editor has recorded go the same way, with the same stars, hints and reasons", () => {
  const record = join(import.meta.dirname, "../../src/workbench/play/snapshots/jewelmaze__workbench__play__tests__games.snap");
  const games = readFileSync(record, "utf8").split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  const kinds = new Set();
  for (const { puzzle, reason, turns } of games) {
    const solver = new page.Solver(puzzle);
    const game = new page.Game(puzzle);
    const coach = new page.Coach(game, solver, { taken: 0, stage: "jewel-count", shown: null }, null);
    assert.equal(JSON.stringify(solver.richerChoice()), JSON.stringify(reason));
    for (const turn of turns) {
      const [action] = turn;
      if (action === "hint") coach.ask();
      else if (action === "undo") coach.undo();
      else if (action === "restart") coach.restart();
      else if (action === "finish") coach.finish();
      else coach.walkTo(action, true);
      const stars = game.isFinished ? page.starsFor(game.score, solver.best) : null;
      const { hint } = coach;
      const shown = hint && [hint.kind, ["take-back", "jewel-count"].includes(hint.kind) ? hint.count : 0, hint.cell];
      assert.deepEqual([action, game.score, game.stepsLeft, stars, coach.taken, shown], turn, JSON.stringify(puzzle));
      kinds.add(hint?.kind).add(stars);
    }
  }
  assert.equal(kinds.size, 10, "the games have each kind of hint and each number of stars, and turns with neither");
});
