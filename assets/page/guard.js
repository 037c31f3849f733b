/* exported RepeatGuard */

/** In milliseconds and pixels: a press this soon after another, and this near it, is the second half of a double one. */
const DOUBLE_PRESS_TIME = 500;
const DOUBLE_PRESS_REACH = 24;

/** Keeps the second half of a double click, tap or Enter from acting on what the first half has changed. */
class RepeatGuard {
  constructor() {
    /** @type {PointerEvent | KeyboardEvent | null} */
    this.lastPress = null;
    /** @type {PointerEvent | KeyboardEvent | null} The press that changed the screen. */
    this.guardedPress = null;
    this.guardedUntil = -Infinity;
    this.isBlocking = false;

    for (const type of /** @type {const} */ (["pointerdown", "keydown"])) {
      addEventListener(type, (event) => this.takePress(event), { capture: true });
    }
    for (const type of ["mousedown", "pointerup", "keyup", "click"]) {
      addEventListener(type, (event) => this.blockIfRepeated(event), { capture: true });
    }
  }

  /** @param {number} [time] For how many milliseconds a repeat is blocked. */
  screenChanged(time = DOUBLE_PRESS_TIME) {
    this.guardedPress = this.lastPress;
    this.guardedUntil = performance.now() + time;
  }

  /** @param {PointerEvent | KeyboardEvent} press */
  takePress(press) {
    this.isBlocking = this.isRepeat(press);
    if (!this.isBlocking) this.guardedPress = null;
    this.lastPress = press;
    this.blockIfRepeated(press);
  }

  /** @param {PointerEvent | KeyboardEvent} press */
  isRepeat(press) {
    const first = this.guardedPress;
    const isSoon = performance.now() < this.guardedUntil;
    if (press instanceof KeyboardEvent) {
      const pressesButtons = press.key === "Enter" || press.key === " ";
      return pressesButtons && first instanceof KeyboardEvent && first.key === press.key && (isSoon || press.repeat);
    }
    return first instanceof PointerEvent && isSoon && Math.hypot(press.x - first.x, press.y - first.y) <= DOUBLE_PRESS_REACH;
  }

  /** @param {Event} event */
  blockIfRepeated(event) {
    if (!this.isBlocking) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // A screen reader's click comes with no press before it, and must not be taken for part of this one.
    if (event.type === "click" || event.type === "keyup") this.isBlocking = false;
  }
}
