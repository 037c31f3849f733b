/* exported CELL, HIDES_GOAL, IS_FRAMED, element, make, pictureOf, puzzles, say, shortened, starsText */

/**
 * @typedef {object} Puzzle
 * @property {string} name It may be empty.
 * @property {number} width
 * @property {string} cells Every row in turn. A cell is known by its index here.
 * @property {number} budget
 * @property {Record<string, number>} values By the jewel's letter.
 * @property {number} valueSize The font size of its smallest value, in cells.
 */

/** @typedef {{ x: number, y: number }} Point */

/** SVG units to a cell, as in the pictures that the editor made. */
const CELL = 40;
const HIDES_GOAL = document.documentElement.dataset.hideGoal === "true";

const IS_FRAMED = window.parent !== window;

/** @type {Puzzle[]} */
const puzzles = JSON.parse(element("puzzles").textContent ?? "[]");
/** @type {Record<string, string[]>} Each message for a count of none, of one, and of more. */
const words = JSON.parse(element("words").textContent ?? "{}");
const pictures = element("pictures").querySelectorAll("svg");

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * A copy of a puzzle's board: its terrain, and then a group for each marker.
 * @param {number} index
 */
function pictureOf(index) {
  return /** @type {SVGSVGElement} */ (pictures[index].cloneNode(true));
}

/**
 * A message of the catalogue, in the set's language.
 * @param {string} id
 * @param {number} [count]
 * @param {number | string} [other] Its second argument.
 * @param {number | string} [third]
 */
function say(id, count = 0, other = "", third = "") {
  return words[id][Math.min(count, 2)].replace("{n}", String(count)).replace("{x}", String(other)).replace("{y}", String(third));
}

/**
 * A long name loses its middle, because names in a pack often differ only at the end.
 * @param {string} name
 * @param {number} mostLetters
 */
function shortened(name, mostLetters) {
  const letters = [...name];
  const half = Math.floor(mostLetters / 2);
  if (letters.length <= mostLetters) return name;
  return `${letters.slice(0, half).join("")}…${letters.slice(-half).join("")}`;
}

/** @param {number} won */
function starsText(won) {
  return "★".repeat(won).padEnd(3, "☆");
}
