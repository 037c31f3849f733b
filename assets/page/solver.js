/* exported DIRECTIONS, Solver, cellBeside, openCell */

/** @type {Record<string, number[]>} Each direction's step across and down. */
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * @typedef {object} Jewel
 * @property {number} cell
 * @property {number} value
 * @property {number} bit A set of jewels is the sum of their bits.
 * @property {Float32Array} distances The steps from the jewel to every cell.
 * @property {number[]} onward For each set of other jewels, the fewest steps from this one through them to the exit.
 */

/**
 * @param {Puzzle} puzzle
 * @param {number} x
 * @param {number} y
 * @returns {number | null} The cell there, unless it is wall or outside.
 */
function openCell({ width, cells }, x, y) {
  const cell = y * width + x;
  const isInside = x >= 0 && x < width && y >= 0 && cell < cells.length;
  return isInside && cells[cell] !== "*" ? cell : null;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {number[]} direction Across and down.
 */
function cellBeside(puzzle, cell, [across, down]) {
  return openCell(puzzle, (cell % puzzle.width) + across, Math.floor(cell / puzzle.width) + down);
}

/**
 * The steps from `source` to every cell, which are infinite where there is no way.
 * @param {Puzzle} puzzle
 * @param {number} source
 */
function distancesFrom(puzzle, source) {
  const directions = Object.values(DIRECTIONS);
  const distances = new Float32Array(puzzle.cells.length).fill(Infinity);
  const queue = [source];
  distances[source] = 0;
  for (const cell of queue) {
    for (const direction of directions) {
      const next = cellBeside(puzzle, cell, direction);
      if (next !== null && distances[next] === Infinity) {
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
  }
  return distances;
}

/** Works out a puzzle's best score, so that the page need not hold it. */
class Solver {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.start = puzzle.cells.indexOf("@");
    this.exit = puzzle.cells.indexOf("<");
    this.toExit = distancesFrom(puzzle, this.exit);
    /** @type {Jewel[]} In the order of their letters. */
    this.jewels = Object.entries(puzzle.values).map(([letter, value], index) => {
      const cell = puzzle.cells.indexOf(letter);
      return { cell, value, bit: 1 << index, distances: distancesFrom(puzzle, cell), onward: [] };
    });
    this.sets = Array.from({ length: 1 << this.jewels.length }, (_, set) => set);
    // Each set needs only smaller ones, which come before it.
    for (const set of this.sets) {
      for (const jewel of this.jewels) jewel.onward[set] = this.stepsToEnd(jewel.cell, set);
    }
    const affordable = this.sets.filter((set) => this.stepsToEnd(this.start, set) <= puzzle.budget);
    this.best = Math.max(...affordable.map((set) => this.worthOf(set)));
  }

  /** @param {number} set */
  jewelsOf(set) {
    return this.jewels.filter(({ bit }) => set & bit);
  }

  /** @param {number} set */
  worthOf(set) {
    return this.jewelsOf(set).reduce((sum, { value }) => sum + value, 0);
  }

  /**
   * The fewest steps from a cell through a set of jewels to the exit.
   * @param {number} cell
   * @param {number} set
   */
  stepsToEnd(cell, set) {
    if (set === 0) return this.toExit[cell];
    return Math.min(...this.jewelsOf(set).map((first) => this.stepsByWayOf(first, cell, set)));
  }

  /**
   * @param {Jewel} first It is in the set.
   * @param {number} cell
   * @param {number} set
   */
  stepsByWayOf(first, cell, set) {
    return first.distances[cell] + first.onward[set - first.bit];
  }

  /**
   * The choice that scores more than the best in the fewest steps. It is the reason why the best is best.
   * @returns {{ steps: number, values: number[] } | null}
   */
  richerChoice() {
    const choices = this.sets.map((set) => ({ set, steps: this.stepsToEnd(this.start, set), score: this.worthOf(set) }));
    const richer = choices.filter(({ steps, score }) => score > this.best && steps < Infinity);
    const [nearest] = richer.sort((one, other) => one.steps - other.steps || other.score - one.score);
    return nearest ? { steps: nearest.steps, values: this.jewelsOf(nearest.set).map(({ value }) => value) } : null;
  }
}
