/* exported Play */
/* global Board, Coach, HIDES_GOAL, IS_FRAMED, Solver, advice, bestScore, celebrate, describeHint, describeLayout, describePlace, describeWay,
   element, make, puzzles, reason, rowAndColumn, say, shortened, starsFor, starsText, totalOf, verdict */

const MOST_LETTERS_IN_HEADING = 44;

/** The screen of one puzzle. Every change to its game is stored and shown at once. */
class Play {
  /**
   * @param {Progress} progress
   * @param {number} index Of the puzzle.
   */
  constructor(progress, index) {
    const puzzle = puzzles[index];
    this.progress = progress;
    this.index = index;
    this.solver = new Solver(puzzle);
    this.game = progress.game(index);
    this.board = new Board(this.game, index);
    this.coach = new Coach(this.game, this.solver, progress.hints(index), progress.bestResult(index)?.trail ?? null);
    this.showsBestWalk = false;
    this.isPointing = false;
    if (this.game.isFinished) progress.keepResult(index, this.stars);
    this.readBestResult();

    element("position").textContent = say("page-position", index + 1, puzzles.length);
    element("name").textContent = shortened(puzzle.name, MOST_LETTERS_IN_HEADING);
    element("figures").classList.toggle("long", `${this.solver.best}${this.solver.best}${puzzle.budget}`.length > 11);
    element("layout").textContent = describeLayout(puzzle);
    this.update();
    this.lookAtRing();
    const state = this.game.isFinished ? verdict(this.game, this.solver.best) : describePlace(this.game);
    speak(`${say("card-number", index + 1)} ${puzzle.name}.`, state);
  }

  get stars() {
    return starsFor(this.game.score, this.solver.best);
  }

  readBestResult() {
    this.myBest = bestScore(this.progress, this.index);
    const best = this.progress.bestResult(this.index);
    this.bestWalk = best?.score === this.myBest ? best.trail : [];
  }

  /**
   * @param {number | null} cell
   * @param {boolean} isTap
   */
  walkTo(cell, isTap) {
    const { game, board } = this;
    if (game.isFinished) return;
    if (cell === null) return speak(say("said-wall"));
    const before = game.score;
    const outcome = this.coach.walkTo(cell, isTap);
    if (outcome !== "walked") {
      remark({ text: say(`play-${outcome}`), tone: "trouble" });
      return speak(say(`play-${outcome}`));
    }
    if (board.camera.isUntouched) board.camera.zoomInOn(board.centre(cell));
    this.keepAndShow(game.score > before ? say("said-picked-up", game.score - before) : "");
  }

  /** @param {Point} pixel */
  tap(pixel) {
    const { camera } = this.board;
    if (!camera.isTooFarToTap) return this.walkTo(this.board.cellUnder(pixel), true);
    camera.zoomInOn(camera.placeUnder(pixel));
    this.updateView();
  }

  /** @param {Point | null} pixel */
  pointAt(pixel) {
    const { game, board } = this;
    const cell = pixel && !board.camera.isTooFarToTap ? board.cellUnder(pixel) : null;
    const takesBack = this.coach.lengthToKeep !== null && cell === this.coach.hint?.cell;
    const way = (cell === null || takesBack ? null : game.wayTo(cell)) ?? [];
    if (game.isFinished || (way.length === 0 && !this.isPointing)) return;
    this.isPointing = way.length > 0;
    board.showWay(way);
    // A hint must still be readable while the pointer crosses the board to its ring.
    remark(this.isPointing && !this.coach.hint ? describeWay(game, way) : this.advice);
  }

  undo() {
    this.coach.undo();
    this.keepAndShow();
  }

  takeBack() {
    this.walkTo(this.coach.hint?.cell ?? null, true);
  }

  restart() {
    this.coach.restart();
    this.keepAndShow();
  }

  finish() {
    this.coach.finish();
    this.progress.keepGame(this.index, this.game);
    this.progress.keepResult(this.index, this.stars);
    this.readBestResult();
    this.keepAndShow();
    if (this.stars === 3) celebrate();
  }

  giveHint() {
    if (HIDES_GOAL || this.game.isFinished) return;
    const hint = this.coach.ask();
    this.progress.keepHints(this.index, this.coach.used);
    this.update();
    this.lookAtRing();
    speak(describeHint(hint), hint.cell === null ? "" : rowAndColumn(this.game.puzzle, hint.cell));
  }

  /** Brings the ring into view, large enough to see and to tap. The view stays there until the player moves. */
  lookAtRing() {
    const { board } = this;
    const cell = this.coach.hint?.cell ?? null;
    board.watched = cell === null ? null : board.centre(cell);
    if (board.watched && board.camera.isTooFarToTap) board.camera.zoomInOn(board.watched);
    board.draw();
    this.updateView();
  }

  toggleBestWalk() {
    this.showsBestWalk = !this.showsBestWalk;
    this.update();
  }

  toggleWhole() {
    this.board.camera.toggleWhole();
    this.update();
  }

  /** @param {string} [news] What a screen reader says first. */
  keepAndShow(news = "") {
    const { game } = this;
    this.progress.keepGame(this.index, game);
    this.progress.keepHints(this.index, this.coach.used);
    this.board.watched = null;
    this.update();
    if (game.isFinished) speak(`${say("said-stars", this.stars)}.`, verdict(game, this.solver.best));
    else speak(news, describePlace(game), game.isOnExit || !game.isExitInReach ? this.advice.text : "");
  }

  /** @returns {Remark} */
  get advice() {
    const { camera } = this.board;
    if (this.coach.hint) return { text: describeHint(this.coach.hint), tone: "hint" };
    if (camera.isTooFarToTap && (camera.isUntouched || !this.game.hasWalked)) return { text: say("page-tap-to-zoom") };
    if (!camera.showsWhole && !this.game.hasWalked) return { text: say("page-drag") };
    return advice(this.game, this.solver.best);
  }

  update() {
    const { game, board } = this;
    const { hint } = this.coach;
    this.updateFigures();
    element("restart").textContent = say(game.isFinished ? "try-again" : "restart");
    element("restart").toggleAttribute("disabled", !game.hasWalked);
    element("undo").toggleAttribute("disabled", !game.hasWalked && game.restarted.length === 0);
    element("hint").toggleAttribute("disabled", game.isFinished);
    element("finish").textContent = say(game.isFinished ? "page-next" : "finish");
    element("finish").toggleAttribute("disabled", !game.isOnExit);
    board.showWay([]);
    board.showRing(hint);
    element("take-back").hidden = hint?.kind !== "take-back";
    element("take-back").textContent = say("take-back-steps", hint?.count);
    board.catchUp();
    this.updateView();
    // The board takes the focus, so that Enter finishes rather than pressing the last button again.
    if (element("rules").hidden) element("view").focus({ preventScroll: true });
  }

  updateFigures() {
    const { score, stepsLeft, isFinished } = this.game;
    // A walk that can no longer reach the exit may hold more than the goal.
    const showsGoal = !HIDES_GOAL && score <= this.solver.best;
    element("score").textContent = String(score);
    element("score-unit").textContent = showsGoal ? say("play-of-goal", this.solver.best) : say("play-points", score);
    element("steps").textContent = String(stepsLeft);
    element("steps-unit").textContent = say("page-steps-left", stepsLeft);

    const hasOtherBest = typeof this.myBest === "number" && !(isFinished && score === this.myBest);
    element("my-best").hidden = !hasOtherBest;
    element("my-best").textContent = say("page-my-best", this.myBest ?? 0);
    element("my-best").setAttribute("aria-pressed", String(this.showsBestWalk));
    this.board.showBestWalk((hasOtherBest && this.showsBestWalk && this.bestWalk) || []);
  }

  /** Updates what depends on the zoom. */
  updateView() {
    const { camera } = this.board;
    element("zoom").hidden = !camera.isTooLargeToFit || this.coach.lengthToKeep !== null;
    element("zoom").textContent = say(camera.showsWhole ? "page-zoom-in" : "page-see-all");
    element("view").classList.toggle("scrolls-host", IS_FRAMED && camera.showsWhole);
    if (this.game.isFinished) this.showResult();
    else remark(this.advice);
  }

  showResult() {
    const { allStars } = this.progress;
    const { taken } = this.coach;
    const parts = [make("span", "stars", starsText(this.stars)), " ", verdict(this.game, this.solver.best)];
    if (taken > 0) parts.push(" ", make("small", "", say("hints-taken", taken)));
    if (!allStars.includes(0)) parts.push(" ", make("small", "", totalOf(allStars)));
    if (this.stars === 3) parts.push(make("span", "reason", reason(this.solver)));
    // Drawing the same result again would start its animation again.
    const result = make("p", "", ...parts);
    if (element("message").textContent === result.textContent) return;
    element("message").className = "result";
    element("message").replaceChildren(...result.childNodes);
  }
}

/** @param {string[]} sentences */
function speak(...sentences) {
  // A new node each time, or the same words twice would be heard once.
  element("spoken").replaceChildren(make("span", "", sentences.filter(Boolean).join(" ")));
}

/** @param {Remark} remark */
function remark({ text, tone }) {
  Object.assign(element("message"), { textContent: text, className: tone ?? "" });
}
