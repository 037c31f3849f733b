/* global Board, CELL, DIRECTIONS, Game, HIDES_GOAL, Progress, PuzzleList, advice, celebrate, describeLayout,
   describePlace, describeWay, element, make, pictureOf, puzzles, say, starsText, totalOf, verdict, watchGestures */

/** @type {Record<string, string>} By the key's place, so that WASD works on any keyboard. */
const DIRECTION_KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
};
/** In milliseconds. Finish becomes Next, and the second half of a double tap must not press that. */
const DOUBLE_TAP = 600;
const LIST = -1;

const progress = new Progress(puzzles);
const list = new PuzzleList(openPuzzle);
let current = Math.max(0, progress.place);
let game = new Game(puzzles[current]);
let board = new Board(game, current);
let finishedAt = -Infinity;
let isPointing = false;

/** @param {string[]} sentences */
function speak(...sentences) {
  // A new node each time, or the same words twice would be heard once.
  element("spoken").replaceChildren(make("span", "", sentences.filter(Boolean).join(" ")));
}

/** @param {Remark} remark */
function remark({ text, isTrouble }) {
  Object.assign(element("message"), { textContent: text, className: isTrouble ? "trouble" : "" });
}

function showResult() {
  const won = progress.allStars;
  const total = won.includes(0) ? [] : [" ", make("small", "", totalOf(won))];
  element("message").className = "result";
  element("message").replaceChildren(make("span", "stars", starsText(game.stars)), verdict(game), ...total);
}

function update() {
  const { score, stepsLeft, isFinished } = game;
  element("score").textContent = String(score);
  element("score-unit").textContent = HIDES_GOAL ? say("play-points", score) : say("play-of-goal", game.puzzle.best);
  element("steps").textContent = String(stepsLeft);
  element("steps-unit").textContent = say("page-steps-left", stepsLeft);
  element("restart").textContent = say(isFinished ? "try-again" : "restart");
  element("finish").textContent = say(isFinished ? "page-next" : "finish");
  element("finish").toggleAttribute("disabled", !game.isOnExit);
  for (const id of ["undo", "restart"]) element(id).toggleAttribute("disabled", game.trail.length === 1);
  if (isFinished) showResult();
  else remark(advice(game));
  board.showWay([]);
  board.catchUp();
  updateZoomButton();
  // So that Enter finishes, rather than pressing the last button again.
  if (element("rules").hidden) element("view").focus({ preventScroll: true });
}

function updateZoomButton() {
  element("zoom").hidden = !board.camera.isTooLargeToFit;
  element("zoom").textContent = say(board.camera.showsWhole ? "page-zoom-in" : "page-see-all");
}

/** After every change to the walk. */
function keepAndShow(news = "") {
  progress.keep(current, game);
  update();
  if (game.isFinished) speak(`${say("said-stars", game.stars)}.`, verdict(game));
  else speak(news, describePlace(game), game.isOnExit || !game.isExitInReach ? advice(game).text : "");
}

/** @param {number} place A puzzle's index, or LIST. */
function showPlace(place) {
  progress.place = place;
  board.stop();
  element("game").hidden = place === LIST;
  element("contents").hidden = place !== LIST;
}

/** @param {number} index */
function openPuzzle(index) {
  showPlace((current = index));
  game = new Game(puzzles[index]);
  game.replay(progress.walk(index));
  const { name, best, budget } = game.puzzle;
  element("position").textContent = say("page-position", index + 1, puzzles.length);
  element("name").textContent = name;
  element("figures").classList.toggle("long", `${best}${best}${budget}`.length > 11);
  element("layout").textContent = describeLayout(game.puzzle);
  board = new Board(game, index);
  update();
  speak(`${say("card-number", index + 1)} ${name}.`, game.isFinished ? verdict(game) : describePlace(game));
}

function openList() {
  const won = progress.allStars;
  showPlace(LIST);
  list.update(won, current);
  // The ending is at the top. Until then, the player wants to see where they were.
  (won.includes(0) ? list.entries[current].button : element("contents")).focus();
}

/** @param {boolean} isShown */
function showRules(isShown) {
  element("rules").hidden = !isShown;
  element("game").inert = isShown;
  element(isShown ? "play" : "view").focus({ preventScroll: true });
}

/** @param {number | null} cell */
function walkTo(cell) {
  if (game.isFinished) return;
  if (cell === null) return speak(say("said-wall"));
  const before = game.score;
  const outcome = game.walkTo(cell);
  if (outcome === "walked") return keepAndShow(game.score > before ? say("said-picked-up", game.score - before) : "");
  remark({ text: say(`play-${outcome}`), isTrouble: true });
  speak(say(`play-${outcome}`));
}

/** @param {number | null} cell */
function pointAt(cell) {
  const way = (cell === null ? null : game.wayTo(cell)) ?? [];
  if (game.isFinished || (way.length === 0 && !isPointing)) return;
  isPointing = way.length > 0;
  board.showWay(way);
  remark(isPointing ? describeWay(game, way) : advice(game));
}

/** After a result it goes on: to the next puzzle that has none, or else to the ending. */
function finishOrGoOn() {
  if (game.isFinished) {
    const won = progress.allStars;
    const next = won.includes(0, current) ? won.indexOf(0, current) : won.indexOf(0);
    return next < 0 ? openList() : openPuzzle(next);
  }
  if (!game.isOnExit) return;
  game.finish();
  finishedAt = performance.now();
  keepAndShow();
  if (game.stars === 3) celebrate();
}

function undo() {
  game.undo();
  keepAndShow();
}

function restart() {
  while (game.trail.length > 1) game.undo();
  keepAndShow();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const direction = DIRECTION_KEYS[event.code] ?? DIRECTION_KEYS[event.key];
  const turn = { PageUp: -1, PageDown: 1 }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || element("game").hidden) return;
  if (!element("rules").hidden) {
    if (!direction && !turn && event.key !== "Escape") return;
    showRules(false);
  }
  if (direction) walkTo(game.beside(game.position, DIRECTIONS[direction]));
  else if (turn && puzzles[current + turn]) openPuzzle(current + turn);
  else if (event.key === "Backspace") undo();
  else if (event.key.toLowerCase() === "r") restart();
  else if (event.key === "Enter" && !event.repeat && !(event.target instanceof HTMLButtonElement)) finishOrGoOn();
  else return;
  event.preventDefault();
}

/** The start, the exit and a jewel as the first puzzle has them, each with its name. */
function drawKey() {
  const { cells, width, values } = puzzles[0];
  const kinds = [["@", "handout-start"], ["<", "handout-exit"], [Object.keys(values)[0], "handout-jewel"]];
  for (const [symbol, name] of kinds.filter(([symbol]) => symbol)) {
    const [icon, cell] = [pictureOf(0), cells.indexOf(symbol)];
    icon.replaceChildren(...icon.querySelectorAll(`[data-symbol="${symbol}"]`));
    icon.setAttribute("viewBox", [cell % width, Math.floor(cell / width), 1, 1].map((it) => it * CELL).join(" "));
    icon.setAttribute("aria-hidden", "true");
    element("key").append(make("li", "", icon, say(name)));
  }
}

function listen() {
  /** @type {Record<string, () => void>} */
  const clicks = {
    "to-list": openList,
    "to-rules": () => showRules(true),
    rules: () => showRules(false),
    undo,
    restart,
    finish: () => (game.isFinished && performance.now() - finishedAt < DOUBLE_TAP ? update() : finishOrGoOn()),
    zoom: () => {
      board.camera.toggleWhole();
      update();
    },
  };
  for (const [id, act] of Object.entries(clicks)) element(id).addEventListener("click", act);
  addEventListener("keydown", takeKey);
  addEventListener("storage", () => list.update(progress.allStars, current));
  watchGestures(element("view"), {
    tap: (pixel) => walkTo(board.cellUnder(pixel)),
    hover: (pixel) => pointAt(pixel && board.cellUnder(pixel)),
    move: (from, to, zoom) => {
      board.camera.move(from, to, zoom);
      updateZoomButton();
    },
  });
  new ResizeObserver(() => {
    board.draw();
    updateZoomButton();
  }).observe(element("view"));
}

function start() {
  for (const label of document.querySelectorAll("[data-says]")) label.textContent = say(label.getAttribute("data-says") ?? "");
  element("view").setAttribute("aria-label", say("said-maze"));
  drawKey();
  listen();
  // Only now that the script is known to work does it hide the pictures.
  document.body.classList.add("playing");
  const { hasSeenRules, place } = progress;
  if (place === LIST) openList();
  else openPuzzle(place);
  if (!hasSeenRules) showRules(true);
}

start();
