/* exported Rules */
/* global CELL, HIDES_GOAL, element, make, pictureOf, puzzles, say */

/** The box with the intro and the rules, which lies over a puzzle. */
class Rules {
  /** @param {() => void} onChange It is called when the box opens or closes. */
  constructor(onChange) {
    this.onChange = onChange;
    element("hint-key").hidden = HIDES_GOAL;
    element("play").addEventListener("click", () => this.show(false));
    // A click that ends a selection of text may land outside the box, so only a press there closes it.
    let isPressedOutside = false;
    element("rules").addEventListener("pointerdown", ({ target }) => (isPressedOutside = target === element("rules")));
    element("rules").addEventListener("click", () => isPressedOutside && this.show(false));
    drawKey();
  }

  get isShown() {
    return !element("rules").hidden;
  }

  /** Whether the text is too long for the box, and needs the arrow keys to scroll. */
  get scrolls() {
    return element("rules-text").scrollHeight > element("rules-text").clientHeight + 1;
  }

  /** @param {boolean} isShown */
  show(isShown) {
    element("rules").hidden = !isShown;
    for (const screen of ["game", "contents"]) element(screen).inert = isShown;
    if (isShown) element(this.scrolls ? "rules-text" : "play").focus({ preventScroll: true });
    else element("view").focus({ preventScroll: true });
    this.onChange();
  }
}

/** Draws the walker, and the start, the exit and a jewel as the first puzzle has them, each with its name. */
function drawKey() {
  const { cells, width, values } = puzzles[0];
  const kinds = [["@", "handout-start"], ["<", "handout-exit"], [Object.keys(values)[0], "handout-jewel"]];
  for (const [symbol, name] of kinds.filter(([symbol]) => symbol)) {
    const icon = pictureOf(0);
    const cell = cells.indexOf(symbol);
    icon.replaceChildren(...icon.querySelectorAll(`[data-symbol="${symbol}"]`));
    icon.setAttribute("viewBox", [cell % width, Math.floor(cell / width), 1, 1].map((length) => length * CELL).join(" "));
    icon.setAttribute("aria-hidden", "true");
    element("key").append(make("li", "", icon, say(name)));
  }
  const walker = pictureOf(0);
  walker.replaceChildren(.../** @type {Element} */ (element("walker").cloneNode(true)).children);
  walker.setAttribute("viewBox", [-CELL / 2, -CELL / 2, CELL, CELL].join(" "));
  walker.setAttribute("aria-hidden", "true");
  element("key").prepend(make("li", "", walker, say("page-walker")));
}
