/* exported Board, celebrate */
/* global CELL, Camera, element, make, openCell, pictureOf */

const STEPS_PER_SECOND = 12;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The picture of a game, with a walker that catches up with it smoothly. */
class Board {
  /**
   * @param {Game} game
   * @param {number} index Of its puzzle.
   */
  constructor(game, index) {
    const picture = pictureOf(index);
    const [terrain, ...markers] = /** @type {HTMLCollectionOf<SVGElement>} */ (picture.children);
    this.game = game;
    this.camera = new Camera(picture.viewBox.baseVal, game.puzzle.valueSize);
    this.stepsShown = game.trail.length - 1;
    this.frame = 0;
    /** @type {Point | null} What the view keeps in sight, instead of the walker. */
    this.watched = null;
    this.jewels = markers.flatMap((group) => {
      const letter = group.dataset.symbol ?? "";
      const value = game.puzzle.values[letter];
      return value === undefined ? [] : [{ group, value, cell: game.puzzle.cells.indexOf(letter) }];
    });
    for (const { group, cell } of this.jewels) group.style.display = game.trail.includes(cell) ? "none" : "";
    element("terrain").replaceChildren(terrain);
    element("markers").replaceChildren(...markers);
    element("effects").replaceChildren();
    element("confetti").replaceChildren();
    this.camera.lookAt(this.centre(game.position));
  }

  /** @param {Point} pixel */
  cellUnder(pixel) {
    const { x, y } = this.camera.placeUnder(pixel);
    return openCell(this.game.puzzle, Math.floor(x / CELL), Math.floor(y / CELL));
  }

  /** @param {number[]} way From the walker on. */
  showWay(way) {
    element("way").setAttribute("points", way.length ? this.points([this.game.position, ...way]) : "");
    element("way").classList.toggle("too-far", way.length > this.game.stepsLeft);
  }

  /** @param {number[]} trail The player's best walk, or nothing. */
  showBestWalk(trail) {
    element("best-walk").setAttribute("points", this.points(trail));
  }

  /** @param {Hint | null} hint */
  showRing(hint) {
    const cell = hint?.cell ?? null;
    element("ring").classList.toggle("crossed-out", hint?.kind === "leaves");
    element("ring").toggleAttribute("hidden", cell === null);
    if (cell === null) return;
    const { x, y } = this.centre(cell);
    element("ring").setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {number} [since] When the last frame was drawn. */
  catchUp(since = performance.now()) {
    const now = performance.now();
    const steps = this.game.trail.length - 1;
    // The further behind, the faster, so that a tap across the maze takes no longer.
    const speed = Math.max(STEPS_PER_SECOND, 5 * (steps - this.stepsShown));
    this.stepsShown = reducedMotion.matches ? steps : Math.min(steps, this.stepsShown + (speed * (now - since)) / 1000);
    this.draw();
    this.stop();
    if (this.stepsShown < steps) this.frame = requestAnimationFrame(() => this.catchUp(now));
  }

  stop() {
    cancelAnimationFrame(this.frame);
  }

  draw() {
    const { trail, position } = this.game;
    const passed = trail.slice(0, Math.floor(this.stepsShown) + 1);
    const from = this.centre(passed[passed.length - 1]);
    const to = this.centre(trail[Math.ceil(this.stepsShown)] ?? position);
    const share = this.stepsShown % 1;
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    element("walker").setAttribute("transform", `translate(${x} ${y})`);
    element("trail").setAttribute("points", `${this.points(passed)} ${x},${y}`);
    for (const { group, value, cell } of this.jewels) {
      const isHeld = passed.includes(cell);
      if (isHeld && group.style.display !== "none") this.showPickUp(cell, value);
      group.style.display = isHeld ? "none" : "";
    }
    this.camera.follow(this.watched ?? { x, y });
  }

  /**
   * @param {number} cell
   * @param {number} value
   */
  showPickUp(cell, value) {
    const { x, y } = this.centre(cell);
    element("effects").insertAdjacentHTML("beforeend", `<text x="${x}" y="${y - CELL / 2}">+${value}</text>`);
  }

  /** @param {number} cell */
  centre(cell) {
    const { width } = this.game.puzzle;
    return { x: ((cell % width) + 0.5) * CELL, y: (Math.floor(cell / width) + 0.5) * CELL };
  }

  /** @param {number[]} cells */
  points(cells) {
    return cells.map((cell) => Object.values(this.centre(cell)).join(",")).join(" ");
  }
}

/** A burst of confetti over the board. */
function celebrate() {
  const pieces = Array.from({ length: reducedMotion.matches ? 0 : 36 }, (_, index) => {
    const piece = make("i", "");
    const [across, up] = [360 * (Math.random() - 0.5), 260 * Math.random() - 40];
    piece.style.background = `hsl(${index * 47} 85% 60%)`;
    piece.style.setProperty("--end", `translate(${across}px, ${-up}px) rotate(${3 * across}deg)`);
    return piece;
  });
  element("confetti").replaceChildren(...pieces);
}
