/* exported DIRECTIONS, Game */

/** @type {Record<string, number[]>} Across and down. */
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @typedef {{ taps: number[], isFinished: boolean }} Walk The cell that each tap or key led to. */

/** One walk through one puzzle. It knows the rules, and nothing of the page. */
class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.trail = [puzzle.cells.indexOf("@")];
    /** @type {number[]} The length of the trail after each tap or key. */
    this.stops = [];
    this.isFinished = false;
  }

  /** @returns {Walk} */
  get walk() {
    return { taps: this.stops.map((length) => this.trail[length - 1]), isFinished: this.isFinished };
  }

  get position() {
    return this.trail[this.trail.length - 1];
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

  /** One for finishing, two for three quarters of the best score, and three for all of it. */
  get stars() {
    const { best } = this.puzzle;
    return 1 + Number(4 * this.score >= 3 * best) + Number(this.score === best);
  }

  /** @param {number[]} walk */
  worthOf(walk) {
    const symbols = new Set(walk.map((cell) => this.puzzle.cells[cell]));
    return [...symbols].reduce((sum, symbol) => sum + (this.puzzle.values[symbol] ?? 0), 0);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number | null} The cell there, unless it is wall or outside.
   */
  openCell(x, y) {
    const { width, cells } = this.puzzle;
    const cell = y * width + x;
    const isInside = x >= 0 && x < width && y >= 0 && cell < cells.length;
    return isInside && cells[cell] !== "*" ? cell : null;
  }

  /**
   * @param {number} cell
   * @param {number[]} direction Across and down.
   */
  beside(cell, [across, down]) {
    const { width } = this.puzzle;
    return this.openCell((cell % width) + across, Math.floor(cell / width) + down);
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
        const next = this.beside(cell, direction);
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

  /** Takes back the last tap or key, however far it went, or else the finish. */
  undo() {
    if (!this.isFinished) {
      this.stops.pop();
      this.trail.length = this.stops[this.stops.length - 1] ?? 1;
    }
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
      if (Number.isInteger(cell) && this.openCell(cell % width, Math.floor(cell / width)) !== null) this.walkTo(cell);
    }
    if (isFinished) this.finish();
  }
}
