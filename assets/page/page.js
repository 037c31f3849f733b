/* global Board, Game, element */

const RULES =
  "Walk from the ring to the arch, collecting all you can before your steps run out. " +
  "You may go back, and past the arch. Tap a square, or use the arrows.";

/**
 * By the key's place, so that WASD works on any keyboard.
 * @type {Record<string, number[]>}
 */
const DIRECTIONS = {
  ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0],
  KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0],
};

/** @type {Puzzle[]} */
const puzzles = JSON.parse(element("puzzles").textContent ?? "[]");
const stars = puzzles.map((puzzle) => Number(withStorage((it) => it.getItem(keyOf(puzzle)))) || 0);
let current = 0;
let game = new Game(puzzles[0]);
let board = new Board(game);

/**
 * Where storage is blocked or full, stars last only as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * From the puzzle itself, so that stars outlive a change of order and not a change of maze.
 * @param {Puzzle} puzzle
 */
function keyOf({ cells, budget, values }) {
  let hash = 0;
  for (const letter of JSON.stringify([cells, budget, values])) {
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  }
  return `jewelmaze-stars-${hash}`;
}

/** @param {number} won */
function starsText(won) {
  return "★".repeat(won).padEnd(3, "☆");
}

/**
 * @param {number} number
 * @param {string} noun
 */
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * @param {string} text
 * @param {"" | "result" | "trouble"} [kind]
 */
function say(text, kind = "") {
  Object.assign(element("message"), { textContent: text, className: kind });
}

function sayHowItStands() {
  const short = game.puzzle.best - game.score;
  if (game.hasLeft) {
    say(`${starsText(game.stars)} ${short ? `${count(short, "point")} short` : "Best possible!"}`, "result");
  } else if (game.trail.length === 1) {
    say(RULES);
  } else if (!game.isExitInReach) {
    say("The arch has gone out of reach. Take back a step, or restart.", "trouble");
  } else if (game.isOnExit) {
    say(`You are at the arch. Leave (Enter)${short && game.stepsLeft > 1 ? ", or walk on for more" : ""}.`);
  } else {
    say("Collect what you can, and end at the arch.");
  }
}

function update() {
  const { cells, values, best } = game.puzzle;
  element("score").textContent = String(game.score);
  element("goal").textContent = `goal ${best}`;
  element("steps").textContent = String(game.stepsLeft);
  element("jewels").replaceChildren(
    ...Object.entries(values).map(([letter, value]) => {
      const className = game.trail.includes(cells.indexOf(letter)) ? "held" : "";
      return Object.assign(document.createElement("li"), { textContent: `${letter} ${value}`, className });
    }),
  );
  element("leave").hidden = game.hasLeft;
  element("leave").toggleAttribute("disabled", !game.isOnExit);
  element("next").hidden = !game.hasLeft || current + 1 === puzzles.length;
  sayHowItStands();
  board.showWay([]);
  board.catchUp();
  // So that Enter leaves, rather than pressing the last button again.
  element("view").focus({ preventScroll: true });
}

function updateList() {
  const buttons = puzzles.map((puzzle, index) => {
    const button = document.createElement("button");
    const won = Object.assign(document.createElement("small"), { textContent: starsText(stars[index]) });
    button.append(String(index + 1), won);
    button.title = puzzle.name;
    button.setAttribute("aria-current", String(index === current));
    button.addEventListener("click", () => begin(index));
    return button;
  });
  element("list").replaceChildren(...buttons);
  buttons[current].scrollIntoView({ block: "nearest", inline: "nearest" });
}

function resize() {
  element("zoom").hidden = !board.canZoom;
  element("zoom").textContent = board.isZoomed ? "See all" : "Zoom";
  board.resize();
}

/** @param {number} index */
function begin(index) {
  const keptZoom = index === current && game.trail.length > 1 ? board.isZoomed : null;
  current = index;
  board.stop();
  game = new Game(puzzles[index]);
  board = new Board(game);
  board.isZoomed = keptZoom ?? board.isZoomed;
  element("name").textContent = game.puzzle.name;
  updateList();
  update();
  resize();
}

/** @param {number | null} cell */
function walkTo(cell) {
  if (cell === null || game.hasLeft) return;
  const way = game.wayTo(cell);
  const hasWalked = way !== null && game.walk(way);
  update();
  if (!hasWalked) say(way ? "You do not have the steps for that." : "There is no way there.", "trouble");
}

/** @param {number | null} cell */
function pointAt(cell) {
  const way = (cell === null || game.hasLeft ? null : game.wayTo(cell)) ?? [];
  board.showWay(way);
  const gain = game.worthOf(game.trail.concat(way)) - game.score;
  const excess = way.length - game.stepsLeft;
  if (way.length === 0) sayHowItStands();
  else if (excess > 0) say(`${count(way.length, "step")}: ${excess} too many`, "trouble");
  else say(count(way.length, "step") + (gain ? ` for ${gain}` : ""));
}

function leave() {
  game.leave();
  if (game.hasLeft) {
    stars[current] = Math.max(stars[current], game.stars);
    withStorage((storage) => storage.setItem(keyOf(game.puzzle), String(stars[current])));
    updateList();
  }
  update();
}

function takeBack() {
  game.takeBack();
  update();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const direction = DIRECTIONS[event.code] ?? DIRECTIONS[event.key];
  const turn = { PageUp: -1, PageDown: 1 }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  else if (direction) walkTo(game.beside(game.position, direction));
  else if (turn && puzzles[current + turn]) begin(current + turn);
  else if (event.key === "Backspace") takeBack();
  else if (event.key.toLowerCase() === "r") begin(current);
  else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) leave();
  else return;
  event.preventDefault();
}

addEventListener("keydown", takeKey);
element("board").addEventListener("pointermove", (event) => pointAt(board.cellUnder(event)));
element("board").addEventListener("pointerdown", (event) => pointAt(board.cellUnder(event)));
element("board").addEventListener("pointerleave", (event) => {
  // A finger leaves after every tap, and what the tap had to say should stay.
  if (event.pointerType === "mouse") pointAt(null);
});
element("board").addEventListener("pointercancel", () => pointAt(null));
element("board").addEventListener("pointerup", (event) => {
  if (event.button === 0) walkTo(board.cellUnder(event));
});
element("back").addEventListener("click", takeBack);
element("restart").addEventListener("click", () => begin(current));
element("leave").addEventListener("click", leave);
element("next").addEventListener("click", () => begin(current + 1));
element("zoom").addEventListener("click", () => {
  board.isZoomed = !board.isZoomed;
  resize();
  update();
});
new ResizeObserver(resize).observe(element("view"), { box: "border-box" });
begin(0);
