// What the browser remembers. Attempts are kept by board, so a newer page of the same pack goes on
// with the levels that did not change.
/* exported Progress */

class Progress {
  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    /** @type {Map<string, string>} What the browser refused to keep; it lasts until a reload. */
    this.unstored = new Map();
    /** @type {Map<string, number>} */
    const seen = new Map();
    this.keys = pack.levels.map((level) => {
      const board = level.rows.join("|");
      seen.set(board, (seen.get(board) ?? 0) + 1);
      return `${pack.title}/${board}/${seen.get(board)}`;
    });
  }

  /**
   * @param {string} key
   * @returns {string} empty where nothing is kept
   */
  get(key) {
    try {
      return this.unstored.get(key) ?? localStorage.getItem(`sokoscope/${key}`) ?? "";
    } catch {
      return ""; // storage is turned off
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`sokoscope/${key}`, value);
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, value); // storage is turned off, or full
    }
  }

  /**
   * @param {number} index of the level
   * @returns {Attempt[]}
   */
  attemptsAt(index) {
    try {
      /** @type {Attempt[]} */
      const attempts = JSON.parse(this.get(this.keys[index]) || "[]");
      return attempts.filter((attempt) => /^[lurd-]*$/i.test(attempt.log));
    } catch {
      return []; // not what this page wrote
    }
  }

  /**
   * @param {number} index of the level
   * @param {Attempt[]} attempts
   */
  keepAttempts(index, attempts) {
    this.set(this.keys[index], JSON.stringify(attempts));
  }

  /** @returns {{level: Level, attempts: Attempt[]}[]} the levels in which a move was made */
  played() {
    return this.pack.levels
      .map((level, index) => ({ level, attempts: this.attemptsAt(index).filter((a) => a.log) }))
      .filter(({ attempts }) => attempts.length > 0);
  }

  get levelIndex() {
    return Math.max(0, this.keys.indexOf(this.get(`${this.pack.title}/level`)));
  }

  set levelIndex(index) {
    this.set(`${this.pack.title}/level`, this.keys[index]);
  }
}
