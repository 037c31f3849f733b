/* exported Game */

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {number} width
 * @property {string} cells Every row in turn. A cell is known by its index here.
 * @property {number} budget
 * @property {number} best The best score.
 * @property {Record<string, number>} values By the jewel's letter.
 * @property {string} terrain The floor and the walls, as SVG.
 * @property {string} markers The start, the exit and the jewels, as SVG.
 */

/** One walk through one puzzle. It knows the rules, and nothing of the page. */
class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.trail = [puzzle.cells.indexOf("@")];
    this.hasLeft = false;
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

  /** One for leaving, two for three quarters of the best score, and three for all of it. */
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
      for (const direction of [[0, -1], [0, 1], [-1, 0], [1, 0]]) {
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
   * @param {number[]} way
   * @returns {boolean} Whether there were the steps for it.
   */
  walk(way) {
    if (this.hasLeft || way.length > this.stepsLeft) return false;
    this.trail = this.trail.concat(way);
    return true;
  }

  takeBack() {
    if (!this.hasLeft && this.trail.length > 1) this.trail.pop();
    this.hasLeft = false;
  }

  leave() {
    this.hasLeft = this.isOnExit;
  }
}
