/* exported LIST, Progress */
/* global Game, Store */

/** A place is the index of a puzzle, or this. */
const LIST = -1;

/** What the player has done in this pack. Nothing that is read back is trusted. */
class Progress {
  /** @param {Puzzle[]} puzzles */
  constructor(puzzles) {
    this.puzzles = puzzles;
    this.store = new Store();
    // A key comes from the puzzle itself, so that stars outlive a change of order or title and not a change of maze.
    this.keys = puzzles.map(({ cells, budget, values }) => hashOf([cells, budget, values]));
    this.packKey = hashOf(this.keys);
  }

  /** The place to open. A finished puzzle is not reopened, since the next pupil would see its route. */
  get place() {
    const place = Number(this.store.read(`place-${this.packKey}`));
    if (!(place in this.keys)) return place === LIST ? LIST : 0;
    return this.record("walk", place).isFinished ? LIST : place;
  }

  set place(place) {
    this.store.write(`place-${this.packKey}`, place);
    if (place !== LIST) this.store.write(`last-${this.packKey}`, place);
  }

  /** The index of the puzzle that was open last. */
  get lastPuzzle() {
    const index = Number(this.store.read(`last-${this.packKey}`));
    return index in this.keys ? index : 0;
  }

  /** How far down the list was scrolled, as a share of its height. */
  get listScroll() {
    return Number(this.store.read(`scroll-${this.packKey}`)) || 0;
  }

  set listScroll(share) {
    this.store.write(`scroll-${this.packKey}`, share);
  }

  get hasSeenRules() {
    return this.store.read(`place-${this.packKey}`) !== null;
  }

  /** @param {number} index */
  stars(index) {
    return [1, 2, 3].indexOf(Number(this.store.read(`stars-${this.keys[index]}`))) + 1;
  }

  get allStars() {
    return this.keys.map((_, index) => this.stars(index));
  }

  /**
   * Whether a puzzle has a walk that is not finished.
   * @param {number} index
   */
  isStarted(index) {
    const { taps, isFinished } = asWalk(this.record("walk", index));
    return taps.length > 0 && !isFinished;
  }

  /**
   * The game as the player left it.
   * @param {number} index
   */
  game(index) {
    const record = this.record("walk", index);
    const game = new Game(this.puzzles[index]);
    game.replay(asWalk(record));
    game.restarted = Array.isArray(record.restarted) ? record.restarted.map(asWalk) : [];
    return game;
  }

  /**
   * @param {number} index
   * @param {Game} game
   */
  keepGame(index, game) {
    this.store.write(`walk-${this.keys[index]}`, { ...game.walk, restarted: game.restarted });
  }

  /**
   * Version 0.1 stored only the last walk, which counts as a result too if it is finished.
   * @param {number} index
   * @returns {Game | null}
   */
  bestResult(index) {
    const records = [this.record("best", index), this.record("walk", index)];
    const games = records.filter(({ isFinished }) => isFinished).map((record) => {
      const game = new Game(this.puzzles[index]);
      game.replay(asWalk(record));
      return game;
    });
    return games.filter((game) => game.isFinished).sort((one, other) => other.score - one.score)[0] ?? null;
  }

  /**
   * Keeps the better of the stored result and the stored walk, before that walk is changed.
   * @param {number} index
   * @param {number} stars The stars of that walk.
   */
  keepResult(index, stars) {
    const best = this.bestResult(index);
    if (best) this.store.write(`best-${this.keys[index]}`, best.walk);
    this.store.write(`stars-${this.keys[index]}`, Math.max(stars, this.stars(index)));
  }

  /**
   * Restart keeps these, since the player keeps what the hints told.
   * @param {number} index
   * @returns {HintsUsed}
   */
  hints(index) {
    const { taken, stage, shown } = this.record("hints", index);
    return { taken: asCount(taken), stage: asStage(stage) ?? "jewel-count", shown: asStage(shown) };
  }

  /**
   * @param {number} index
   * @param {HintsUsed} hints
   */
  keepHints(index, hints) {
    this.store.write(`hints-${this.keys[index]}`, hints);
  }

  /** Forgets this pack, and no other. */
  clear() {
    for (const key of this.keys) {
      for (const kind of ["stars", "walk", "best", "hints"]) this.store.remove(`${kind}-${key}`);
    }
    for (const kind of ["place", "last", "scroll"]) this.store.remove(`${kind}-${this.packKey}`);
  }

  /**
   * @param {"walk" | "best" | "hints"} kind
   * @param {number} index
   * @returns {Record<string, unknown>}
   */
  record(kind, index) {
    return Object(this.store.read(`${kind}-${this.keys[index]}`));
  }
}

/**
 * @param {unknown} stored
 * @returns {Walk}
 */
function asWalk(stored) {
  const { taps, isFinished } = Object(stored);
  return { taps: Array.isArray(taps) ? taps : [], isFinished: isFinished === true };
}

/** @param {unknown} stored */
function asStage(stored) {
  return stored === "jewel-count" || stored === "richest-left" || stored === "next-stop" ? stored : null;
}

/** @param {unknown} stored */
function asCount(stored) {
  return Number.isSafeInteger(stored) ? Math.max(0, Number(stored)) : 0;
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
