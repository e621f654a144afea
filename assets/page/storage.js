// What the browser remembers. Attempts are kept under the pack's title and the board, and are
// never removed: a newer page finds them after the pack was renamed or a board was edited.
/* exported Progress */

const KEY_PREFIX = "sokoscope/";

/** The title, the `keyOf` a level, and which copy of that board in the pack it is. */
const ATTEMPTS_KEY = /^(.*)\/(([^/]*\|[^/]*)\/\d+)$/s;

/** @type {(level: Level) => string} Its rows and rules. Neither `|` nor `/` is in any of them. */
const keyOf = (level) => [...level.rows, ...ruleLines(level)].join("|");

/**
 * @param {string} key
 * @returns {Pick<Level, "rows" | "rules" | "legend">}
 */
function levelOfKey(key) {
  const [, rows, rules, legend] = /^(.*?)(?:\|Rules: (.*?))?(?:\|Legend: (.*))?$/s.exec(key) ?? [];
  return { rows: rows.split("|"), rules, legend };
}

/**
 * The attempts at one level in which a move was made.
 * @typedef {{packTitle: string, level: Level, attempts: Attempt[]}} PlayedLevel
 */

/**
 * Joins the lists that pages of different titles kept for one board.
 * @param {Attempt[][]} lists
 * @returns {Attempt[]} each attempt once, as far as it got
 */
function mergedAttempts(lists) {
  if (lists.length <= 1) return lists[0] ?? [];
  /** @type {Map<string, Attempt>} */
  const longest = new Map();
  for (const list of lists) {
    let sameSecond = 0;
    for (const [index, attempt] of list.entries()) {
      sameSecond = list[index - 1]?.begun === attempt.begun ? sameSecond + 1 : 0;
      const name = attempt.id ?? `${attempt.begun}/${sameSecond}`;
      if (attempt.log.length > (longest.get(name)?.log.length ?? 0)) longest.set(name, attempt);
    }
  }
  const attempts = [...longest.values()].sort((a, b) => a.begun.localeCompare(b.begun));
  const restart = lists[0].filter((attempt) => !attempt.log);
  return [...attempts, ...restart];
}

class Progress {
  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    /** @type {Map<string, string>} What the browser refused to keep; it lasts until a reload. */
    this.unstored = new Map();
    /** @type {Map<string, number>} */
    const seen = new Map();
    /** Each level's key, without the pack's title. */
    this.boards = pack.levels.map((level) => {
      const key = keyOf(level);
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return `${key}/${seen.get(key)}`;
    });
    /** @type {Map<string, Set<string>>} The boards that were played, by their pack's title. */
    this.playedBoards = new Map();
    this.scan();
  }

  /** Looks again at what is kept, since another tab may have added to it. */
  scan() {
    this.playedBoards.clear();
    for (const key of this.storedKeys()) {
      const [, title, board] = ATTEMPTS_KEY.exec(key) ?? [];
      if (!board) continue;
      this.playedBoards.set(title, (this.playedBoards.get(title) ?? new Set()).add(board));
    }
  }

  /** @private */
  storedKeys() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
      return ours.map((key) => key.slice(KEY_PREFIX.length)).sort();
    } catch {
      return []; // storage is turned off
    }
  }

  /**
   * @param {string} key
   * @returns {string} empty where nothing is kept
   */
  get(key) {
    try {
      return this.unstored.get(key) ?? localStorage.getItem(KEY_PREFIX + key) ?? "";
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
      localStorage.setItem(KEY_PREFIX + key, value);
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, value); // storage is turned off, or full
    }
  }

  /**
   * @private
   * @param {string} board
   * @param {string[]} titles of the packs to look in; the first says whether play was restarted
   * @returns {Attempt[]}
   */
  attemptsUnder(board, titles) {
    const lists = titles.map((title) => {
      try {
        /** @type {Attempt[]} */
        const attempts = JSON.parse(this.get(`${title}/${board}`) || "[]");
        return attempts.filter((attempt) => /^[lurd-]*$/i.test(attempt.log));
      } catch {
        return []; // not what this page wrote
      }
    });
    return mergedAttempts(lists.filter((list) => list.length > 0));
  }

  /**
   * @param {number} index of the level
   * @returns {Attempt[]} at its board, whatever the pack was called then
   */
  attemptsAt(index) {
    const board = this.boards[index];
    const others = [...this.playedBoards].filter(([, boards]) => boards.has(board));
    const titles = new Set([this.pack.title, ...others.map(([title]) => title)]);
    return this.attemptsUnder(board, [...titles]);
  }

  /**
   * @param {number} index of the level
   * @param {Attempt[]} attempts
   */
  keepAttempts(index, attempts) {
    const { title, number } = this.pack.levels[index];
    const key = `${this.pack.title}/${this.boards[index]}`;
    this.set(key, JSON.stringify(attempts));
    this.set(`${key}/name`, `${number} ${title}`);
    this.set(`${this.pack.title}/address`, location.pathname);
  }

  /** @returns {PlayedLevel[]} of the levels that the pack has now */
  played() {
    return this.pack.levels
      .map((level, index) => ({
        packTitle: this.pack.title,
        level,
        attempts: this.attemptsAt(index).filter((attempt) => attempt.log),
      }))
      .filter(({ attempts }) => attempts.length > 0);
  }

  /**
   * The titles that this pack has had. Other designers' pages may share the browser's storage,
   * and their levels must not be sent to this one. So another title counts only if its page had
   * this address, or if at least half of the boards played under it are in this pack.
   * @private
   */
  ownTitles() {
    const current = new Set(this.boards);
    const own = [...this.playedBoards].filter(
      ([title, boards]) =>
        title === this.pack.title ||
        this.get(`${title}/address`) === location.pathname ||
        2 * [...boards].filter((board) => current.has(board)).length >= boards.size,
    );
    return own.map(([title]) => title);
  }

  /** @returns {PlayedLevel[]} of the boards that were since edited, or taken out of the pack */
  playedEarlier() {
    const titles = this.ownTitles();
    const done = new Set(this.boards);
    const earlier = [];
    for (const packTitle of titles) {
      for (const board of this.playedBoards.get(packTitle) ?? []) {
        if (done.has(board)) continue;
        done.add(board);
        const [, number, title] = /^(\d*) ?(.*)$/s.exec(this.get(`${packTitle}/${board}/name`)) ?? [];
        const level = { number: Number(number), title, author: "", ...levelOfKey(board.split("/")[0]) };
        const attempts = this.attemptsUnder(board, titles).filter((attempt) => attempt.log);
        if (attempts.length > 0) earlier.push({ packTitle, level, attempts });
      }
    }
    return earlier;
  }

  get levelIndex() {
    for (const title of [this.pack.title, ...this.ownTitles()]) {
      const index = this.boards.indexOf(this.get(`${title}/level`).slice(`${title}/`.length));
      if (index >= 0) return index;
    }
    return 0;
  }

  set levelIndex(index) {
    this.set(`${this.pack.title}/level`, `${this.pack.title}/${this.boards[index]}`);
  }
}
