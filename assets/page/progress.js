/* exported Progress */

/** What the player has done. The browser keeps it, and every tab of the page shares it. */
class Progress {
  /** @param {Puzzle[]} puzzles */
  constructor(puzzles) {
    // From the puzzle itself, so that stars outlive a change of order or title and not a change of maze.
    this.keys = puzzles.map(({ cells, budget, values }) => hashOf([cells, budget, values]));
    this.setKey = hashOf(this.keys);
    /** @type {Map<string, unknown>} What this tab has written, for when storage is blocked or full. */
    this.written = new Map();
  }

  /** The puzzle that was left open, or -1 for the list. */
  get place() {
    const place = Number(this.read(`place-${this.setKey}`));
    return place === -1 || place in this.keys ? place : 0;
  }

  set place(index) {
    this.write(`place-${this.setKey}`, index);
  }

  get hasSeenRules() {
    return this.read(`place-${this.setKey}`) !== null;
  }

  /** @param {number} index */
  stars(index) {
    const name = `stars-${this.keys[index]}`;
    const won = [this.stored(name), this.written.get(name)].map((it) => [1, 2, 3].indexOf(Number(it)) + 1);
    return Math.max(...won);
  }

  get allStars() {
    return this.keys.map((_, index) => this.stars(index));
  }

  /**
   * @param {number} index
   * @returns {Walk}
   */
  walk(index) {
    const walk = /** @type {Partial<Walk> | null} */ (this.read(`walk-${this.keys[index]}`));
    return { taps: Array.isArray(walk?.taps) ? walk.taps : [], isFinished: walk?.isFinished === true };
  }

  /**
   * The stars are read again first, since another tab may have done better.
   * @param {number} index
   * @param {Game} game
   */
  keep(index, game) {
    this.write(`walk-${this.keys[index]}`, game.walk);
    if (game.isFinished) this.write(`stars-${this.keys[index]}`, Math.max(game.stars, this.stars(index)));
  }

  /** @param {string} name */
  read(name) {
    return this.written.get(name) ?? this.stored(name);
  }

  /**
   * @param {string} name
   * @returns {unknown}
   */
  stored(name) {
    try {
      return JSON.parse(localStorage.getItem(`jewelmaze-${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    this.written.set(name, value);
    try {
      localStorage.setItem(`jewelmaze-${name}`, JSON.stringify(value));
    } catch {
      // It then lasts as long as the page.
    }
  }
}

/**
 * Stars that players have already won are stored under these numbers, so this must never change.
 * @param {unknown} value
 */
function hashOf(value) {
  let hash = 0;
  for (const letter of JSON.stringify(value)) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash;
}
