/* exported bestScore, copyResults, totalOf */
/* global HIDES_GOAL, Solver, element, puzzles, say, starsText */

/** @param {number[]} won The stars of each puzzle. */
function totalOf(won) {
  return `★ ${won.reduce((sum, stars) => sum + stars)} / ${3 * won.length}`;
}

/**
 * The player's best score in a puzzle, if it is known.
 * @param {Progress} progress
 * @param {number} index
 */
function bestScore(progress, index) {
  // Version 0.1 kept the stars of a walk that was later replaced. Three of them still tell its score.
  const lacksItsWalk = progress.stars(index) === 3 && !progress.record("best", index).isFinished;
  return lacksItsWalk ? new Solver(puzzles[index]).best : (progress.bestResult(index)?.score ?? null);
}

/**
 * @param {Progress} progress
 * @param {number} index
 */
function resultLine(progress, index) {
  const stars = progress.stars(index);
  const score = bestScore(progress, index);
  const hints = progress.hints(index).taken;
  const parts = stars === 0 ? [say("page-not-finished")] : [starsText(stars)];
  if (score !== null) parts.unshift(`${score} ${say("play-points", score)}`);
  if (!HIDES_GOAL && (stars > 0 || hints > 0)) parts.push(say("hints-taken", hints));
  const name = `${say("card-number", index + 1)} ${puzzles[index].name}`.trim();
  return `${name}: ${parts.join(", ")}`;
}

/**
 * Shows the lines as well, since a browser may refuse the clipboard to a page.
 * @param {Progress} progress
 */
async function copyResults(progress) {
  const lines = [document.title, ...puzzles.map((_, index) => resultLine(progress, index)), totalOf(progress.allStars)];
  const field = /** @type {HTMLTextAreaElement} */ (element("results-text"));
  field.value = lines.join("\n");
  field.rows = Math.min(lines.length, 8);
  element("results").hidden = false;
  element("results-note").textContent = say("page-copy-by-hand");
  field.focus();
  field.select();
  field.scrollTop = 0;
  try {
    await navigator.clipboard.writeText(field.value);
    element("results-note").textContent = say("page-copied");
  } catch {
    // The note already says how to copy the selected lines.
  }
}
