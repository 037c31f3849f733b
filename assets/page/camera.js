/* exported Camera */
/* global CELL, element */

/** In pixels. */
const LEAST_VALUE = 11;
const LEAST_CELL_TO_HIT = 24;
const CELL_WHEN_FOLLOWING = 32;
const LARGEST_CELL = 72;

/** Which part of the board is in view. Places on the board are in SVG units. */
class Camera {
  /**
   * @param {DOMRect} bounds Of the board.
   * @param {number} valueSize The font size of its smallest value, in cells.
   */
  constructor({ x, y, width, height }, valueSize) {
    this.bounds = { x, y, width, height };
    this.centre = { x, y };
    /** A little over, against rounding. */
    this.leastScale = Math.max(LEAST_CELL_TO_HIT, (1.01 * LEAST_VALUE) / valueSize) / CELL;
    /** @type {number | null} Pixels to a unit. 0 shows the whole maze, and null the usual part of it. */
    this.chosenScale = 0;
    /** Whether the player has yet to move the view or the walker. */
    this.isUntouched = true;
  }

  get view() {
    return element("view").getBoundingClientRect();
  }

  get wholeScale() {
    const { width, height } = this.view;
    const largest = Math.max(LARGEST_CELL / CELL, this.leastScale);
    return Math.max(1e-3, Math.min(largest, width / this.bounds.width, height / this.bounds.height));
  }

  get isTooLargeToFit() {
    return this.wholeScale < this.leastScale;
  }

  get scale() {
    const usual = this.isTooLargeToFit ? Math.max(this.leastScale, CELL_WHEN_FOLLOWING / CELL) : 0;
    return Math.max(this.wholeScale, this.chosenScale ?? usual);
  }

  get showsWhole() {
    return this.scale === this.wholeScale;
  }

  /** Whether a tap is more likely to mean "show me this part" than "walk here". */
  get isTooFarToTap() {
    return this.isTooLargeToFit && (this.showsWhole || this.scale * CELL < LEAST_CELL_TO_HIT);
  }

  /** @param {Point} place */
  zoomInOn(place) {
    this.chosenScale = null;
    this.isUntouched = false;
    this.lookAt(place);
  }

  /** @param {Point} pixel */
  placeUnder({ x, y }) {
    const { left, top, width, height } = this.view;
    return { x: this.centre.x + (x - left - width / 2) / this.scale, y: this.centre.y + (y - top - height / 2) / this.scale };
  }

  /**
   * Zooms by `factor`, and brings what was under one pixel to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(from, to, factor) {
    const held = this.placeUnder(from);
    this.isUntouched = false;
    if (factor !== 1) this.chosenScale = Math.min(factor * this.scale, 2 * Math.max(this.leastScale, 1));
    const now = this.placeUnder(to);
    this.lookAt({ x: this.centre.x + held.x - now.x, y: this.centre.y + held.y - now.y });
  }

  toggleWhole() {
    this.chosenScale = this.showsWhole ? null : 0;
    this.isUntouched = false;
  }

  /**
   * Moves only when the walker nears an edge, so that the board keeps still between most taps.
   * @param {Point} walker
   */
  follow(walker) {
    const { width, height } = this.view;
    const near = (/** @type {"x" | "y"} */ axis, /** @type {number} */ pixels) => {
      const slack = Math.max(0, Math.min(pixels / this.scale / 4, pixels / this.scale / 2 - 1.5 * CELL));
      return Math.min(Math.max(this.centre[axis], walker[axis] - slack), walker[axis] + slack);
    };
    this.lookAt({ x: near("x", width), y: near("y", height) });
  }

  /** @param {Point} place */
  lookAt(place) {
    const [width, height] = [this.view.width / this.scale, this.view.height / this.scale];
    const inside = (/** @type {"x" | "y"} */ axis, /** @type {number} */ length, /** @type {number} */ seen) => {
      const middle = this.bounds[axis] + length / 2;
      const slack = Math.max(0, (length - seen) / 2);
      return Math.min(Math.max(place[axis], middle - slack), middle + slack);
    };
    this.centre = { x: inside("x", this.bounds.width, width), y: inside("y", this.bounds.height, height) };
    element("board").setAttribute("viewBox", [this.centre.x - width / 2, this.centre.y - height / 2, width, height].join(" "));
  }
}
