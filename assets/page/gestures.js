/* exported watchGestures */
/* global IS_FRAMED */

/** In pixels. A finger that moves further is dragging, not tapping. */
const TAP_SLACK = 12;
/** The pixels in each unit of a wheel event: a pixel, a line and a page. */
const WHEEL_UNITS = [1, 33, 300];
/** One notch of a mouse wheel is about 100 pixels, and zooms by a tenth. */
const ZOOM_PER_PIXEL = 0.001;

/**
 * Tells taps on `view` from drags and pinches.
 * @param {HTMLElement} view
 * @param {object} on
 * @param {(pixel: Point) => void} on.tap
 * @param {(pixel: Point | null) => void} on.hover
 * @param {(from: Point, to: Point, zoom: number) => void} on.move
 */
function watchGestures(view, on) {
  /** @type {Map<number, Point>} */
  const held = new Map();
  /** @type {Point | null} Where the press began, for as long as it can still be a tap. */
  let tapStart = null;
  let isOnView = false;
  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });
  const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
  const grip = () => {
    const [a, b = a] = held.values();
    return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, spread: Math.max(1, distance(a, b)) };
  };

  // On the whole window, because a pinch's second finger may land beside the board.
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) {
      held.clear();
      isOnView = event.composedPath().includes(view);
    }
    held.set(event.pointerId, pixelOf(event));
    tapStart = isOnView && held.size === 1 ? pixelOf(event) : null;
  });
  addEventListener("pointermove", (event) => {
    if (!held.has(event.pointerId)) {
      if (event.pointerType === "mouse") on.hover(event.composedPath().includes(view) ? pixelOf(event) : null);
      return;
    }
    if (!isOnView || (tapStart && distance(tapStart, pixelOf(event)) <= TAP_SLACK)) return;
    tapStart = null;
    const before = grip();
    held.set(event.pointerId, pixelOf(event));
    const after = grip();
    on.move(before.middle, after.middle, after.spread / before.spread);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (held.delete(event.pointerId) && tapStart && type === "pointerup") on.tap(tapStart);
      tapStart = null;
    });
  }
  const zoomByWheel = (/** @type {WheelEvent} */ event) => {
    // In a frame, the wheel scrolls the host page. A pinch on a touchpad comes with Ctrl, in small steps.
    if (Math.abs(event.deltaY) <= Math.abs(event.deltaX) || (IS_FRAMED && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode] * (event.ctrlKey ? 10 : 1);
    const zoom = Math.min(Math.max(Math.exp(-ZOOM_PER_PIXEL * pixels), 2 / 3), 3 / 2);
    on.move(pixelOf(event), pixelOf(event), zoom);
  };
  view.addEventListener("wheel", zoomByWheel, { passive: false });
}
