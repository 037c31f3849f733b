/* exported Board, element */

/** SVG units to a cell, as in the pictures that the editor made. */
const CELL = 40;
/** In pixels: a cell that a finger can hit, and one too small to begin a puzzle with. */
const ZOOMED_CELL = 34;
const TINY_CELL = 13;
const LARGEST_CELL = 64;
const STEPS_PER_SECOND = 12;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The picture of a game, with a walker that catches up with it smoothly. */
class Board {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.width = game.puzzle.width;
    this.height = game.puzzle.cells.length / this.width;
    this.stepsShown = 0;
    this.frame = 0;
    element("board").setAttribute("viewBox", `0 0 ${this.width * CELL} ${this.height * CELL}`);
    element("terrain").innerHTML = game.puzzle.terrain;
    element("markers").innerHTML = game.puzzle.markers;
    element("effects").replaceChildren();
    this.isZoomed = this.fittedCell < TINY_CELL;
  }

  get fittedCell() {
    const { width, height } = element("view").getBoundingClientRect();
    return Math.min(LARGEST_CELL, (width - 1) / this.width, (height - 1) / this.height);
  }

  get canZoom() {
    return this.fittedCell < 0.8 * ZOOMED_CELL;
  }

  resize() {
    const isZoomed = this.isZoomed && this.canZoom;
    const cell = isZoomed ? ZOOMED_CELL : this.fittedCell;
    const board = element("board");
    board.classList.toggle("zoomed", isZoomed);
    board.style.width = `${this.width * cell}px`;
    board.style.height = `${this.height * cell}px`;
    this.draw();
  }

  /** @param {PointerEvent} event */
  cellUnder(event) {
    const { left, top, width } = element("board").getBoundingClientRect();
    const cell = width / this.width;
    const [x, y] = [event.clientX - left, event.clientY - top].map((it) => Math.floor(it / cell));
    return this.game.openCell(x, y);
  }

  /** @param {number[]} way From the walker on. */
  showWay(way) {
    element("way").setAttribute("points", way.length ? this.points([this.game.position, ...way]) : "");
    element("way").classList.toggle("too-far", way.length > this.game.stepsLeft);
  }

  /** @param {number} [since] When the last frame was drawn. */
  catchUp(since = performance.now()) {
    const now = performance.now();
    const steps = this.game.trail.length - 1;
    // The further behind, the faster, so that a tap across the maze takes no longer.
    const speed = Math.max(STEPS_PER_SECOND, 5 * (steps - this.stepsShown));
    const jumps = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.stepsShown = Math.min(steps, jumps ? steps : this.stepsShown + (speed * (now - since)) / 1000);
    this.draw();
    this.stop();
    if (this.stepsShown < steps) this.frame = requestAnimationFrame(() => this.catchUp(now));
  }

  stop() {
    cancelAnimationFrame(this.frame);
  }

  draw() {
    const { trail, puzzle } = this.game;
    const passed = trail.slice(0, Math.floor(this.stepsShown) + 1);
    const from = this.centre(passed[passed.length - 1]);
    const to = this.centre(trail[Math.ceil(this.stepsShown)] ?? this.game.position);
    const [x, y] = from.map((start, axis) => start + (to[axis] - start) * (this.stepsShown % 1));
    element("walker").setAttribute("transform", `translate(${x} ${y})`);
    element("trail").setAttribute("points", `${this.points(passed)} ${x},${y}`);
    for (const [letter, value] of Object.entries(puzzle.values)) {
      const cell = puzzle.cells.indexOf(letter);
      const { style } = element(`jewel-${letter}`);
      const isHeld = passed.includes(cell);
      if (isHeld && style.display !== "none") this.celebrate(cell, value);
      style.display = isHeld ? "none" : "";
    }
    const view = element("view");
    const scale = element("board").getBoundingClientRect().width / (this.width * CELL);
    view.scrollTo(x * scale - view.clientWidth / 2, y * scale - view.clientHeight / 2);
  }

  /**
   * @param {number} cell
   * @param {number} value
   */
  celebrate(cell, value) {
    const [x, y] = this.centre(cell);
    const text = `<text x="${x}" y="${y - CELL / 2}">+${value}</text>`;
    element("effects").insertAdjacentHTML("beforeend", text);
  }

  /** @param {number} cell */
  centre(cell) {
    return [cell % this.width, Math.floor(cell / this.width)].map((it) => (it + 0.5) * CELL);
  }

  /** @param {number[]} cells */
  points(cells) {
    return cells.map((cell) => this.centre(cell).join(",")).join(" ");
  }
}
