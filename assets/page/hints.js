/* exported hintFor */

/**
 * The editor's `solve/hint.rs` gives the same hints.
 * @typedef {"jewel-count" | "richest-left" | "next-stop"} HintStage The kind of hint that comes next.
 * @typedef {object} Hint
 * @property {"take-back" | "jewel-count" | "leaves" | "go-for" | "exit"} kind
 * @property {number | null} cell It gets a ring.
 * @property {number} count The steps to take back, or the jewels that the best route takes.
 * @property {number} held The number of jewels that the player has.
 * @property {HintStage} nextStage
 */

/**
 * @param {Solver} solver
 * @param {number[]} trail
 * @param {HintStage} stage
 * @returns {Hint}
 */
function hintFor(solver, trail, stage) {
  const heldSet = setAlong(solver, trail);
  const held = solver.jewelsOf(heldSet).length;
  const rest = restForGoal(solver, trail);
  if (rest === null) {
    const kept = longestHopefulStart(solver, trail);
    return { kind: "take-back", cell: trail[kept - 1], count: trail.length - kept, held, nextStage: stage };
  }
  const toTake = solver.jewelsOf(rest);
  const count = held + toTake.length;
  if (stage === "jewel-count") return { kind: "jewel-count", cell: null, count, held, nextStage: "richest-left" };

  const left = solver.jewelsOf(~(heldSet | rest)).filter(({ value }) => value > 0);
  const [richest] = left.sort((one, other) => other.value - one.value);
  if (stage === "richest-left" && richest) return { kind: "leaves", cell: richest.cell, count, held, nextStage: "next-stop" };

  // Of the jewels that can begin a shortest ending, the nearest has no other on the way to it.
  const here = trail[trail.length - 1];
  const firsts = toTake.filter((jewel) => solver.stepsByWayOf(jewel, here, rest) === solver.stepsToEnd(here, rest));
  const [next] = firsts.sort((one, other) => one.distances[here] - other.distances[here]);
  return { kind: next ? "go-for" : "exit", cell: next?.cell ?? solver.exit, count, held, nextStage: "next-stop" };
}

/**
 * @param {Solver} solver
 * @param {number[]} trail
 */
function setAlong(solver, trail) {
  return solver.jewels.filter(({ cell }) => trail.includes(cell)).reduce((set, { bit }) => set | bit, 0);
}

/**
 * The set of jewels that brings a walk to the best score in the fewest steps, or null if the budget allows none.
 * @param {Solver} solver
 * @param {number[]} trail
 */
function restForGoal(solver, trail) {
  const held = setAlong(solver, trail);
  const stepsFor = (/** @type {number} */ set) => solver.stepsToEnd(trail[trail.length - 1], set);
  const stepsLeft = solver.puzzle.budget - (trail.length - 1);
  const enough = solver.sets.filter((set) => !(set & held) && solver.worthOf(set | held) === solver.best);
  const affordable = enough.filter((set) => stepsFor(set) <= stepsLeft);
  return affordable.sort((one, other) => stepsFor(one) - stepsFor(other))[0] ?? null;
}

/**
 * How many cells of a trail can be kept with the goal still in reach.
 * @param {Solver} solver
 * @param {number[]} trail The goal is out of reach from its end.
 */
function longestHopefulStart(solver, trail) {
  let hopeful = 1;
  let hopeless = trail.length;
  while (hopeless - hopeful > 1) {
    const middle = Math.floor((hopeful + hopeless) / 2);
    if (restForGoal(solver, trail.slice(0, middle)) === null) hopeless = middle;
    else hopeful = middle;
  }
  return hopeful;
}
