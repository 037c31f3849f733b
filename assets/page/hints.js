/* exported Coach */

/**
 * The editor's `solve/hint.rs` gives the same hints, and `tests/page/rules-test.mjs` compares them.
 * @typedef {"jewel-count" | "richest-left" | "next-stop"} HintStage The kind of hint that comes next.
 * @typedef {object} Hint
 * @property {"take-back" | "jewel-count" | "leaves" | "go-for" | "exit"} kind
 * @property {number | null} cell It gets a ring.
 * @property {number} count The steps to take back, or the jewels that the best route takes.
 * @property {number} held The number of jewels that the player has.
 * @property {HintStage} nextStage
 */

/** @typedef {{ taken: number, stage: HintStage, shown: HintStage | null }} HintsUsed `shown` gives the hint on show again. */

/** The hints of one game: which comes next, how many were taken, and what becomes of the one on show as the player moves. */
class Coach {
  /**
   * @param {Game} game
   * @param {Solver} solver
   * @param {HintsUsed} used
   * @param {number[] | null} tried The player's best finished walk.
   */
  constructor(game, solver, { taken, stage, shown }, tried) {
    this.game = game;
    this.solver = solver;
    this.taken = taken;
    this.stage = stage;
    this.tried = tried;
    /** @type {Hint | null} */
    this.hint = shown && !game.isFinished ? this.hintAt(shown) : null;
  }

  /** @returns {HintsUsed} */
  get used() {
    const kind = this.hint?.kind;
    const shown = kind === "jewel-count" ? kind : kind === "leaves" ? "richest-left" : "next-stop";
    return { taken: this.taken, stage: this.stage, shown: kind ? shown : null };
  }

  /** The number of cells that the hint on show says to keep, if it says to take steps back. */
  get lengthToKeep() {
    return this.hint?.kind === "take-back" ? this.game.trail.length - this.hint.count : null;
  }

  /** @param {HintStage} stage */
  hintAt(stage) {
    return hintFor(this.solver, this.game.trail, stage, this.tried);
  }

  /** Asking again for the hint on show does not count as another. */
  ask() {
    const hint = this.hintAt(this.stage);
    if (hint.kind !== this.hint?.kind || hint.cell !== this.hint?.cell) this.taken++;
    this.stage = hint.nextStage;
    return (this.hint = hint);
  }

  /**
   * Walks to a cell, or takes back the steps since it if it has the ring for that.
   * @param {number} cell
   * @param {boolean} isTap A step by key is always a step.
   */
  walkTo(cell, isTap) {
    const kept = isTap && cell === this.hint?.cell ? this.lengthToKeep : null;
    if (kept !== null) this.game.keepFirst(kept);
    const before = this.game.trail;
    const outcome = kept === null ? this.game.walkTo(cell) : "walked";
    if (kept !== null || this.game.trail !== before) this.carryOn();
    return outcome;
  }

  /** Undo never goes back further than a hint has asked. */
  undo() {
    const { game, lengthToKeep } = this;
    if (!game.hasWalked && game.restarted.length === 0) return;
    if (lengthToKeep === null) game.undo();
    else game.keepFirst(Math.max(lengthToKeep, game.stops[game.stops.length - 2] ?? 1));
    this.carryOn();
  }

  restart() {
    this.game.restart();
    this.hint = null;
  }

  finish() {
    const { game, tried } = this;
    game.finish();
    this.hint = null;
    if (game.isFinished && (!tried || game.score > game.worthOf(tried))) this.tried = [...game.trail];
  }

  /** A ring stays until the player gets there, and the steps to take back count down. */
  carryOn() {
    const { hint, game } = this;
    if (!hint) return;
    const now = this.hintAt("next-stop");
    const isThere = now.kind === "exit" && game.isOnExit;
    this.hint = now.kind === hint.kind && now.cell === hint.cell && !isThere && !game.isFinished ? now : null;
  }
}

/**
 * A hint that is true of the walk that was `tried` too, or that comes when nothing is left to take, is skipped.
 * @param {Solver} solver
 * @param {number[]} trail
 * @param {HintStage} stage
 * @param {number[] | null} tried
 * @returns {Hint}
 */
function hintFor(solver, trail, stage, tried) {
  const heldSet = setAlong(solver, trail);
  const held = solver.jewelsOf(heldSet).length;
  const rest = restForGoal(solver, trail);
  if (rest === null) {
    const kept = longestHopefulStart(solver, trail);
    return { kind: "take-back", cell: trail[kept - 1], count: trail.length - kept, held, nextStage: stage };
  }
  const toTake = solver.jewelsOf(rest);
  const count = held + toTake.length;
  if (rest === 0) return { kind: "exit", cell: solver.exit, count, held, nextStage: "next-stop" };
  const countHelps = !tried || solver.jewelsOf(setAlong(solver, tried)).length !== count;
  if (stage === "jewel-count" && countHelps) return { kind: "jewel-count", cell: null, count, held, nextStage: "richest-left" };

  const left = solver.jewelsOf(~(heldSet | rest)).filter(({ value }) => value > 0);
  const [richest] = left.sort((one, other) => other.value - one.value);
  const isWorthNaming = richest && (!tried || tried.includes(richest.cell));
  if (stage !== "next-stop" && isWorthNaming) return { kind: "leaves", cell: richest.cell, count, held, nextStage: "next-stop" };

  // Of the jewels that can begin a shortest ending, the nearest has no other on the way to it.
  const here = trail[trail.length - 1];
  const firsts = toTake.filter((jewel) => solver.stepsByWayOf(jewel, here, rest) === solver.stepsToEnd(here, rest));
  const [next] = firsts.sort((one, other) => one.distances[here] - other.distances[here]);
  return { kind: "go-for", cell: next.cell, count, held, nextStage: "next-stop" };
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
