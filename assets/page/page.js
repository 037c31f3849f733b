/* global DIRECTIONS, HIDES_GOAL, LIST, Play, Progress, PuzzleList, RepeatGuard, Rules, cellBeside, copyResults, element, puzzles, say,
   watchGestures */

/** @type {Record<string, string>} By the key's place, so that WASD works on any keyboard. */
const DIRECTION_KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
};

/** In milliseconds. It is shorter than for a button, so that a player can still tap quickly along a corridor. */
const DOUBLE_TAP_TIME = 350;

const guard = new RepeatGuard();
const progress = new Progress(puzzles);
const list = new PuzzleList(progress, goTo);
const rules = new Rules(() => guard.screenChanged());
/** @type {Play | null} It is null while the list is on show. */
let play = null;

/** @param {number} place */
function show(place) {
  progress.place = place;
  play?.board.stop();
  element("game").hidden = place === LIST;
  element("contents").hidden = place !== LIST;
  element("rules-not-kept").hidden = progress.store.isLasting;
  if (rules.isShown) rules.show(false);
  showQuestion(false);
  play = place === LIST ? null : new Play(progress, place);
  if (place === LIST) list.update();
  guard.screenChanged();
}

/**
 * Back goes between the list and a puzzle, and not through every puzzle that was played.
 * @param {number} place
 */
function goTo(place) {
  setAddress(place, play !== null && place !== LIST ? "replaceState" : "pushState");
  show(place);
  if (place === LIST) list.showLastPuzzle();
}

/**
 * @param {number} place
 * @param {"pushState" | "replaceState"} how
 */
function setAddress(place, how) {
  try {
    history[how](null, "", place === LIST ? "#all" : `#${place + 1}`);
  } catch {
    // A page that is embedded with no address of its own has no history.
  }
}

/** The place that the address names, such as `#3` for the third puzzle, if it names one. */
function placeInAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  if (location.hash === "#all") return LIST;
  return index in puzzles ? index : null;
}

/** After a result it goes on: to the next puzzle that has none, or else to the ending. */
function finishOrGoOn() {
  if (play?.game.isFinished) {
    const won = progress.allStars;
    const next = won.includes(0, play.index) ? won.indexOf(0, play.index) : won.indexOf(0);
    goTo(next < 0 ? LIST : next);
  } else if (play?.game.isOnExit) {
    play.finish();
    guard.screenChanged();
  }
}

/** @param {boolean} isShown */
function showQuestion(isShown) {
  const wasShown = !element("question").hidden;
  element("question").hidden = !isShown;
  element("contents").inert = isShown;
  if (isShown || wasShown) element(isShown ? "cancel" : "new-player").focus();
  guard.screenChanged();
}

function startAfresh() {
  progress.clear();
  goTo(0);
  rules.show(true);
}

/**
 * A layout with no Latin letters goes by the key's place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return rules.isShown ? rules.show(false) : showQuestion(false);
  if (!play) return;
  const direction = DIRECTION_KEYS[event.code] ?? DIRECTION_KEYS[event.key];
  const turn = { PageUp: -1, PageDown: 1 }[event.key];
  const isEnter = event.key === "Enter" && !event.repeat && !(event.target instanceof HTMLButtonElement);
  if (rules.isShown) {
    if (isEnter) return rules.show(false);
    if (!direction && !turn) return;
    if (rules.scrolls) return element("rules-text").focus();
    rules.show(false);
  }
  if (direction) play.walkTo(cellBeside(play.game.puzzle, play.game.position, DIRECTIONS[direction]), false);
  else if (turn && puzzles[play.index + turn]) goTo(play.index + turn);
  else if (event.key === "Backspace") play.undo();
  else if (letterOf(event) === "R") play.restart();
  else if (letterOf(event) === "H" && !event.repeat) play.giveHint();
  else if (isEnter) finishOrGoOn();
  else return;
  event.preventDefault();
}

function listen() {
  /** @type {Record<string, () => void>} */
  const clicks = {
    "to-list": () => goTo(LIST),
    "to-rules": () => rules.show(true),
    "my-best": () => play?.toggleBestWalk(),
    zoom: () => play?.toggleWhole(),
    undo: () => play?.undo(),
    restart: () => play?.restart(),
    hint: () => {
      play?.giveHint();
      guard.screenChanged();
    },
    "take-back": () => {
      play?.takeBack();
      guard.screenChanged();
    },
    finish: finishOrGoOn,
    "copy-results": () => copyResults(progress),
    "new-player": () => showQuestion(true),
    cancel: () => showQuestion(false),
    clear: startAfresh,
  };
  for (const [id, act] of Object.entries(clicks)) element(id).addEventListener("click", act);
  addEventListener("keydown", takeKey);
  addEventListener("popstate", () => {
    show(placeInAddress() ?? LIST);
    if (!play) list.showLastPuzzle();
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (!play) list.update();
    // Another tab has cleared the pack, and this one must not keep the last player's walk.
    else if (newValue === null && key?.endsWith(`place-${progress.packKey}`)) show(play.index);
  });
  watchGestures(element("view"), {
    tap: (pixel) => {
      play?.tap(pixel);
      // The view follows the walker, so the same spot is soon another cell.
      if (play && !play.board.camera.showsWhole) guard.screenChanged(DOUBLE_TAP_TIME);
    },
    hover: (pixel) => play?.pointAt(pixel),
    move: (from, to, zoom) => {
      play?.board.camera.move(from, to, zoom);
      play?.updateView();
    },
  });
  new ResizeObserver(() => {
    play?.board.draw();
    play?.updateView();
  }).observe(element("view"));
}

function start() {
  for (const label of document.querySelectorAll("[data-says]")) label.textContent = say(label.getAttribute("data-says") ?? "");
  element("view").setAttribute("aria-label", say("said-maze"));
  element("hint").hidden = HIDES_GOAL;
  history.scrollRestoration = "manual";
  listen();
  const { hasSeenRules } = progress;
  const place = placeInAddress() ?? progress.place;
  setAddress(place, "replaceState");
  show(place);
  if (!hasSeenRules) rules.show(true);
  // Only now that the script is known to work does it hide the pictures.
  document.body.classList.add("playing");
  if (place === LIST) list.restoreScroll();
}

start();
