/* exported Store */

/** The browser's storage, which every tab of the page shares. What it refuses lasts as long as the page. */
class Store {
  constructor() {
    /** @type {Map<string, unknown>} */
    this.refused = new Map();
  }

  /** Whether all that has been written will outlast the page. */
  get isLasting() {
    return this.refused.size === 0;
  }

  /**
   * @param {string} name
   * @returns {unknown}
   */
  read(name) {
    try {
      return this.refused.get(name) ?? JSON.parse(localStorage.getItem(`jewelmaze-${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    try {
      localStorage.setItem(`jewelmaze-${name}`, JSON.stringify(value));
      this.refused.delete(name);
    } catch {
      this.refused.set(name, value);
    }
  }

  /** @param {string} name */
  remove(name) {
    this.refused.delete(name);
    try {
      localStorage.removeItem(`jewelmaze-${name}`);
    } catch {
      // Storage that is blocked holds nothing to remove.
    }
  }
}
