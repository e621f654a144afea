// The record of what a tester did, and the texts that Sokoscope reads it from.
/* exported Game, bestMoves, ruleLines, playtestText, wayText */

/**
 * @typedef {object} Level
 * @property {number} number from 1; 0 for an earlier board whose number was not kept
 * @property {string} title
 * @property {string} author
 * @property {string[]} rows
 * @property {string} [rules] as in a `Rules:` line; these four are left out of a classic level
 * @property {string} [legend] of the symbols that classic Sokoban lacks
 * @property {LabelMark[]} [labels]
 * @property {{samples: string[], text: string}[]} [words] on its rules, each with cells to show
 */

/** @typedef {{name: string, letter: string, colour: string, isBright: boolean}} LabelMark */

/** @typedef {{title: string, author: string, levels: Level[]}} Pack */

/**
 * One try, from the start of a level to a win or a restart.
 * @typedef {object} Attempt
 * @property {string} begun the time of its first move
 * @property {string} [id] random, so that it counts once under whatever names it is saved
 * @property {string} log its moves in LURD, with UNDO for each one taken back
 * @property {boolean} isWon
 */

const UNDO = "-";

/**
 * @param {string} log
 * @returns {{moves: string, undone: string[]}} the moves that stand, and each line that was undone,
 *   with a `*` where the undoing stopped
 */
function linesOf(log) {
  let moves = "";
  const undone = [];
  for (const [, made, undos] of log.matchAll(/([a-z]*)(-*)/gi)) {
    moves += made;
    if (!undos) continue;
    const kept = moves.slice(0, -undos.length);
    undone.push(`${kept}*${moves.slice(kept.length)}`);
    moves = kept;
  }
  return { moves, undone };
}

/** One level in play. It goes on with the last of `attempts`, and adds to them. */
class Game {
  /**
   * @param {Level} level
   * @param {Attempt[]} attempts
   */
  constructor(level, attempts) {
    this.board = boardOf(level);
    this.attempts = attempts;
    if (attempts.length === 0) attempts.push({ begun: "", log: "", isWon: false });
    this.position = this.board.start;
    this.moves = "";
    /** @type {number[]} How many moves stood before each click, key or swipe. */
    this.gestures = [];
    this.replay();
  }

  get attempt() {
    return this.attempts[this.attempts.length - 1];
  }

  /** A restart can be undone until the next move, but a win stays on record. */
  get canUndo() {
    if (this.attempt.log) return this.moves !== "" && !this.attempt.isWon;
    return this.attempts.length > 1 && !this.attempts[this.attempts.length - 2].isWon;
  }

  /** @private */
  replay() {
    const { board } = this;
    this.position = copyOf(board.start);
    this.moves = linesOf(this.attempt.log).moves;
    for (const letter of this.moves.toLowerCase()) {
      step(board, this.position, /** @type {Direction} */ (letter));
    }
  }

  /**
   * Makes the moves up to a win or a blocked one, as a gesture that one undo takes back.
   * @param {Direction[]} directions
   * @returns {string} those that were made
   */
  play(directions) {
    const { attempt, board, position } = this;
    let made = "";
    for (const direction of directions) {
      const outcome = board.isPlayable && !attempt.isWon ? step(board, position, direction) : null;
      if (!outcome) break;
      made += outcome.boxes.length > 0 ? direction.toUpperCase() : direction;
      attempt.isWon = isSolved(board, position);
    }
    if (!made) return made;
    if (!attempt.begun) {
      attempt.begun = new Date().toISOString().slice(0, 19).replace("T", " ");
      attempt.id = crypto.getRandomValues(new Uint32Array(1))[0].toString(16);
    }
    attempt.log += made;
    this.gestures.push(this.moves.length);
    this.moves += made;
    return made;
  }

  undo() {
    if (!this.canUndo) return;
    if (this.attempt.log) {
      const kept = this.gestures.pop() ?? this.moves.length - 1;
      this.attempt.log += UNDO.repeat(this.moves.length - kept);
    } else {
      this.attempts.pop();
    }
    this.replay();
  }

  restart() {
    if (this.attempt.log) this.attempts.push({ begun: "", log: "", isWon: false });
    this.gestures = [];
    this.replay();
  }
}

/**
 * @param {Attempt[]} attempts
 * @returns {number} the moves of the shortest win; Infinity where there is none
 */
function bestMoves(attempts) {
  return Math.min(...attempts.filter((a) => a.isWon).map((a) => linesOf(a.log).moves.length));
}

/** @type {(level: Level) => string[]} what a file needs beside the rows; nothing for a classic level */
const ruleLines = ({ rules, legend }) =>
  [rules && `Rules: ${rules}`, legend && `Legend: ${legend}`].flatMap((line) => line || []);

/**
 * A level of a SOK file, down to its lists. Floor is `-`, since mail programs squeeze spaces.
 * @param {string} packTitle
 * @param {Level} level
 * @param {string} tester
 * @returns {string}
 */
function levelText(packTitle, level, tester) {
  const notes = {
    Title: level.title,
    Collection: packTitle,
    Level: String(level.number || ""),
    Tester: tester,
  };
  const lines = Object.entries(notes).map(([key, value]) =>
    `${key}: ${value.replace(/\p{Cc}/gu, " ")}`.trim(),
  );
  const rows = level.rows.map((row) => row.replaceAll(" ", "-"));
  return `\n${[...rows, ...lines, ...ruleLines(level)].join("\n")}\n`;
}

/**
 * The lists of one attempt. Only a win may have "solution" in its title.
 * @param {Attempt} attempt
 * @param {string} name
 * @param {string} title of the first list, which goes on with when the attempt was begun
 * @returns {string}
 */
function attemptText(attempt, name, title) {
  const { moves, undone } = linesOf(attempt.log);
  /** @type {(heading: string, lurd: string) => string} */
  const list = (heading, lurd) => `\n${heading}\n${lurd.replace(/.{70}(?=.*[a-z])/gi, "$&\n")}\n`;
  const branches = undone.map((line, index) => list(`${name}, undone ${index + 1}`, line));
  const stamp = [attempt.begun && `begun ${attempt.begun} UTC`, attempt.id && `id ${attempt.id}`];
  return list([title, ...stamp].filter(Boolean).join(", "), moves || "*") + branches.join("");
}

/**
 * The file that a tester sends back.
 * @param {PlayedLevel[]} played
 * @param {string} tester
 * @returns {string}
 */
function playtestText(played, tester) {
  const levels = played.map(({ packTitle, level, attempts }) => {
    const lists = attempts.map((attempt, index) => {
      const name = `Attempt ${index + 1}`;
      return attemptText(attempt, name, name);
    });
    return levelText(packTitle, level, tester) + lists.join("");
  });
  return `:: playtest 1\n${levels.join("")}`;
}

/**
 * One attempt as a `.way` replay.
 * @param {Pack} pack
 * @param {Level} level
 * @param {Attempt} attempt
 * @param {string} tester
 * @returns {string}
 */
function wayText(pack, level, attempt, tester) {
  const lists = attemptText(attempt, "Attempt", attempt.isWon ? "Solution" : "Snapshot");
  return `:: way 1\n${levelText(pack.title, level, tester)}${lists}`;
}
