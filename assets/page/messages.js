/* exported advice, describeHint, describeLayout, describePlace, describeWay, reason, rowAndColumn, verdict */
/* global DIRECTIONS, HIDES_GOAL, cellBeside, say */

/** @typedef {{ text: string, tone?: "trouble" | "hint" }} Remark */

/**
 * What to do next.
 * @param {Game} game
 * @param {number} best The best score.
 * @returns {Remark}
 */
function advice(game, best) {
  if (!game.hasWalked) return { text: say("page-how-to-walk") };
  if (!game.isExitInReach) return { text: say("play-out-of-reach"), tone: "trouble" };
  if (!game.isOnExit) return { text: say("play-advice") };
  const mayGainMore = game.stepsLeft > 1 && (HIDES_GOAL || game.score < best);
  return { text: say(mayGainMore ? "play-on-exit-early" : "play-on-exit") };
}

/** @param {Hint} hint */
function describeHint({ kind, count, held }) {
  return say(`hint-${kind}`, count, held);
}

/**
 * Why no score is higher than the best.
 * @param {Solver} solver
 */
function reason(solver) {
  const choice = solver.richerChoice();
  if (!choice) return say("reason-nothing-left");
  const total = choice.values.reduce((sum, value) => sum + value);
  const points = say(choice.values.length > 1 ? "points-with-sum" : "n-points", total, choice.values.join(" + "));
  return say("reason-more-needs", choice.steps, points, solver.puzzle.budget);
}

/**
 * @param {Game} game
 * @param {number} best The best score.
 */
function verdict(game, best) {
  const short = best - game.score;
  if (short === 0) return say("play-best");
  return HIDES_GOAL ? say("play-not-best") : say("play-short", short);
}

/**
 * What a way from the walker would cost and bring.
 * @param {Game} game
 * @param {number[]} way
 * @returns {Remark}
 */
function describeWay(game, way) {
  const gain = game.worthOf(game.trail.concat(way)) - game.score;
  const excess = way.length - game.stepsLeft;
  if (excess > 0) return { text: say("way-too-long", way.length, excess), tone: "trouble" };
  return { text: say(gain ? "way-with-gain" : "n-steps", way.length, gain) };
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
function rowAndColumn({ width }, cell) {
  return say("said-place", Math.floor(cell / width) + 1, (cell % width) + 1);
}

/**
 * For a screen reader: where the walker is, and where it can go.
 * @param {Game} game
 */
function describePlace(game) {
  const open = Object.keys(DIRECTIONS).filter((way) => cellBeside(game.puzzle, game.position, DIRECTIONS[way]) !== null);
  const ways = say("said-open", 0, open.map((way) => say(`said-${way}`)).join(", "));
  return `${rowAndColumn(game.puzzle, game.position)} ${game.stepsLeft} ${say("page-steps-left", game.stepsLeft)}. ${ways}`;
}

/**
 * For a screen reader: where the exit and the jewels are.
 * @param {Puzzle} puzzle
 */
function describeLayout(puzzle) {
  const jewels = Object.entries(puzzle.values).map(([letter, value]) => [letter, say("said-jewel", value)]);
  const markers = [["<", say("handout-exit")], ...jewels];
  return markers.map(([symbol, name]) => `${name}: ${rowAndColumn(puzzle, puzzle.cells.indexOf(symbol))}`).join(" ");
}
