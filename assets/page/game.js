/* exported Game, starsFor */
/* global DIRECTIONS, cellBeside, openCell */

/**
 * @typedef {object} Walk
 * @property {number[]} taps The cell that each tap or key led to.
 * @property {boolean} isFinished
 */

/** Undo can bring back this many walks that Restart has put aside. */
const MOST_RESTARTS = 10;

/**
 * One star for finishing, two for three quarters of the best score, and three for all of it.
 * @param {number} score
 * @param {number} best
 */
function starsFor(score, best) {
  return 1 + Number(4 * score >= 3 * best) + Number(score === best);
}

/** One walk through one puzzle. It knows the rules, and nothing of the page. */
class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.trail = [puzzle.cells.indexOf("@")];
    /** @type {number[]} The length of the trail after each tap or key. */
    this.stops = [];
    this.isFinished = false;
    /** @type {Walk[]} */
    this.restarted = [];
  }

  /** @returns {Walk} */
  get walk() {
    return { taps: this.stops.map((length) => this.trail[length - 1]), isFinished: this.isFinished };
  }

  get position() {
    return this.trail[this.trail.length - 1];
  }

  get hasWalked() {
    return this.trail.length > 1;
  }

  get stepsLeft() {
    return this.puzzle.budget - (this.trail.length - 1);
  }

  get score() {
    return this.worthOf(this.trail);
  }

  get isOnExit() {
    return this.puzzle.cells[this.position] === "<";
  }

  get isExitInReach() {
    const way = this.wayTo(this.puzzle.cells.indexOf("<"));
    return way !== null && way.length <= this.stepsLeft;
  }

  /** @param {number[]} walk */
  worthOf(walk) {
    const symbols = new Set(walk.map((cell) => this.puzzle.cells[cell]));
    return [...symbols].reduce((sum, symbol) => sum + (this.puzzle.values[symbol] ?? 0), 0);
  }

  /**
   * @param {number} target
   * @returns {number[] | null} The steps of a shortest way there, if there is one.
   */
  wayTo(target) {
    // Searching from the target leaves each cell pointing toward it.
    const onward = new Map([[target, target]]);
    for (const cell of onward.keys()) {
      if (cell === this.position) break;
      for (const direction of Object.values(DIRECTIONS)) {
        const next = cellBeside(this.puzzle, cell, direction);
        if (next !== null && !onward.has(next)) onward.set(next, cell);
      }
    }
    if (!onward.has(this.position)) return null;
    const way = [];
    for (let cell = this.position; cell !== target; ) {
      cell = onward.get(cell) ?? target;
      way.push(cell);
    }
    return way;
  }

  /**
   * @param {number} target
   * @returns {"walked" | "no-way" | "too-far"}
   */
  walkTo(target) {
    const way = this.wayTo(target);
    if (way === null || this.isFinished) return "no-way";
    if (way.length > this.stepsLeft) return "too-far";
    if (way.length > 0) {
      this.trail = this.trail.concat(way);
      this.stops.push(this.trail.length);
    }
    return "walked";
  }

  /** Takes back the finish, the last tap or key however far it went, or a restart. */
  undo() {
    if (this.isFinished) {
      this.isFinished = false;
    } else if (this.hasWalked) {
      this.stops.pop();
      this.trail.length = this.stops[this.stops.length - 1] ?? 1;
    } else {
      const walk = this.restarted.pop();
      if (walk) this.replay(walk);
    }
  }

  /**
   * Takes back steps until the trail has this many cells, even in the middle of a tap.
   * @param {number} length
   */
  keepFirst(length) {
    const kept = this.trail.slice(0, length);
    this.stops = this.stops.filter((stop) => stop <= length);
    this.trail.length = this.stops[this.stops.length - 1] ?? 1;
    // Only taps are stored, so what is left of one stays one tap only if that tap would go the same way.
    const rest = kept.slice(this.trail.length);
    const isOneTap = rest.length > 0 && String(this.wayTo(rest[rest.length - 1])) === String(rest);
    for (const cell of isOneTap ? rest.slice(-1) : rest) this.walkTo(cell);
  }

  restart() {
    if (!this.hasWalked) return;
    this.restarted = [...this.restarted, this.walk].slice(-MOST_RESTARTS);
    this.trail.length = 1;
    this.stops = [];
    this.isFinished = false;
  }

  finish() {
    this.isFinished = this.isOnExit;
  }

  /**
   * Walks it again by the rules, so that nothing stored can make an impossible game.
   * @param {Walk} walk
   */
  replay({ taps, isFinished }) {
    const { width } = this.puzzle;
    for (const cell of taps) {
      if (Number.isInteger(cell) && openCell(this.puzzle, cell % width, Math.floor(cell / width)) !== null) this.walkTo(cell);
    }
    if (isFinished) this.finish();
  }
}
