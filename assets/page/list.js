/* exported PuzzleList, totalOf */
/* global element, make, pictureOf, puzzles, say, starsText */

/** The contents: every puzzle with its stars. Only the pictures in view are drawn. */
class PuzzleList {
  /** @param {(index: number) => void} open */
  constructor(open) {
    const inView = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes) {
          target.replaceChildren(...(isIntersecting ? [pictureOf(Number(target.getAttribute("data-index")))] : []));
        }
      },
      { rootMargin: "300px" },
    );
    this.entries = puzzles.map(({ name }, index) => {
      const [thumbnail, stars] = [make("span", "thumbnail"), make("span", "stars")];
      const button = make("button", "", make("span", "", `${index + 1} `, make("bdi", "", name)), thumbnail, stars);
      button.addEventListener("click", () => open(index));
      thumbnail.dataset.index = String(index);
      inView.observe(thumbnail);
      return { button, stars };
    });
    element("list").replaceChildren(...this.entries.map(({ button }) => make("li", "", button)));
  }

  /**
   * @param {number[]} won The stars of each puzzle.
   * @param {number} current
   */
  update(won, current) {
    for (const [index, { button, stars }] of this.entries.entries()) {
      stars.textContent = starsText(won[index]);
      button.setAttribute("aria-current", String(index === current));
      button.setAttribute("aria-label", `${say("card-number", index + 1)} ${puzzles[index].name}, ${say("said-stars", won[index])}`);
    }
    element("total").textContent = totalOf(won);
    element("ending").textContent = won.includes(0) ? "" : say("page-all-finished", won.filter((it) => it < 3).length);
  }
}

/** @param {number[]} won The stars of each puzzle. */
function totalOf(won) {
  return `★ ${won.reduce((sum, stars) => sum + stars)} / ${3 * won.length}`;
}
