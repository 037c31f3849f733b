/* exported PuzzleList */
/* global bestScore, element, make, pictureOf, puzzles, say, shortened, starsText, totalOf */

const MOST_LETTERS_ON_CARD = 36;

/** The contents: every puzzle with its stars. Only the pictures in view are drawn. */
class PuzzleList {
  /**
   * @param {Progress} progress
   * @param {(index: number) => void} open
   */
  constructor(progress, open) {
    const inView = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes) {
          target.replaceChildren(...(isIntersecting ? [pictureOf(Number(target.getAttribute("data-index")))] : []));
        }
      },
      { rootMargin: "300px" },
    );
    this.progress = progress;
    this.cards = puzzles.map(({ name }, index) => {
      const heading = make("span", "name", `${index + 1} `, make("bdi", "", shortened(name, MOST_LETTERS_ON_CARD)));
      const thumbnail = make("span", "thumbnail");
      const status = make("span", "status");
      const button = make("button", "", heading, thumbnail, status);
      button.addEventListener("click", () => open(index));
      thumbnail.dataset.index = String(index);
      inView.observe(thumbnail);
      return { button, status };
    });
    element("list").replaceChildren(...this.cards.map(({ button }) => make("li", "", button)));
    for (const type of ["scroll", "pagehide"]) addEventListener(type, () => this.keepScroll());
  }

  update() {
    const { allStars, lastPuzzle, store } = this.progress;
    for (const [index, { button, status }] of this.cards.entries()) {
      const stars = allStars[index];
      const score = bestScore(this.progress, index);
      const started = this.progress.isStarted(index) ? [say("page-started")] : [];
      status.replaceChildren(make("span", "stars", starsText(stars)), ` ${score ?? ""}`, ...started.map((word) => make("mark", "", word)));
      const spoken = [`${say("card-number", index + 1)} ${puzzles[index].name}`, say("said-stars", stars), ...started];
      button.setAttribute("aria-current", String(index === lastPuzzle));
      button.setAttribute("aria-label", spoken.join(", "));
    }
    const beatable = allStars.filter((stars) => stars < 3).length;
    element("total").textContent = totalOf(allStars);
    element("ending").textContent = allStars.includes(0) ? "" : say("page-all-finished", beatable);
    element("list-not-kept").hidden = store.isLasting;
    element("results").hidden = true;
  }

  /** The ending is at the top. Until then, the player wants to see where they were. */
  showLastPuzzle() {
    const { allStars, lastPuzzle } = this.progress;
    scrollTo(0, 0);
    (allStars.includes(0) ? this.cards[lastPuzzle].button : element("contents")).focus();
    this.keepScroll();
  }

  restoreScroll() {
    scrollTo(0, this.progress.listScroll * document.documentElement.scrollHeight);
  }

  keepScroll() {
    if (!element("contents").hidden) this.progress.listScroll = scrollY / document.documentElement.scrollHeight;
  }
}
