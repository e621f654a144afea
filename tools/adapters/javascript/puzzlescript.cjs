// Lets Sokoscope play a PuzzleScript game, in your copy of that engine. See docs/protocol.md.
//
//   sokoscope check game.txt --game "node puzzlescript.cjs ENGINE_FOLDER game.txt"
"use strict";

// The engine's own globals, which exist once its scripts have run.
/* global state, level, compile, levelFromString, loadLevelFromState, processInput, checkWin,
   DoRestart, backupLevel, restoreLevel, RNG, STRIDE_OBJ */
/* global againing:writable, winning:writable, textMode:writable, restartTarget:writable,
   errorStrings:writable */
// eslint-disable-next-line no-unused-vars
/* global messagetext:writable, backups:writable, RandomGen:writable */
/* global globalThis */

const crypto = require("crypto");
const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { serve } = require("./sokoscope.cjs");

const INPUT = { none: -1, up: 0, left: 1, down: 2, right: 3, action: 4 };
const SEED = "sokoscope";
const AGAINS_UNWATCHED = 20; // most chains of `again` end before it pays to look for a cycle
const MOST_RANDOM_AGAINS = 1000;
const LONGEST_STATE = 400;

/** The scripts of the engine's player that draw, sound, or listen to the user or the network. */
const BROWSER_SCRIPTS = /\/(graphics|inputoutput|mobile|sfxr|riffwave|github)\.js$/;
/** What the other scripts call in those, or do to the page. */
const BROWSER_FUNCTIONS = [
  "canvasResize", "redraw", "regenSpriteImages", "playSound", "killAudioButton", "showAudioButton",
  "setGameCanvasFocusable", "generateTitleScreen", "drawMessageScreen", "consoleError",
];

/** @type {(message: string) => never} */
function fail(message) {
  fs.writeSync(2, `${message}\n`);
  process.exit(2);
}

/** @type {(text: string) => string} */
const digest = (text) => crypto.createHash("sha256").update(text).digest("hex").slice(0, 32);

/**
 * Runs the scripts that the engine's play.html names, in a page that shows and stores nothing.
 * @param {string} folder
 */
function startEngine(folder) {
  const page = ["play.html", "src/play.html"].map((name) => path.join(folder, name))
    .find((file) => fs.existsSync(file));
  if (!page) fail(`${folder} is no copy of PuzzleScript: it has no play.html or src/play.html`);
  const nothing = () => null;
  const stubs = Object.fromEntries(BROWSER_FUNCTIONS.map((name) => [name, nothing]));
  const body = { style: {}, classList: { contains: nothing } };
  for (const [name, value] of Object.entries({
    ...stubs,
    window: globalThis,
    document: { URL: "", body, getElementById: nothing, getElementsByTagName: () => [] },
    localStorage: { getItem: nothing, setItem: nothing, removeItem: nothing },
    canvas: null,
    lastDownTarget: null,
    forceRegenImages: false,
  })) Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  console.log = console.error; // standard output is the protocol's
  for (const [, name] of fs.readFileSync(page, "utf8").matchAll(/<script src="(js\/[^"]+)"/g)) {
    if (BROWSER_SCRIPTS.test(name)) continue;
    const filename = path.join(path.dirname(page), name);
    vm.runInThisContext(fs.readFileSync(filename, "utf8"), { filename });
  }
  Object.assign(globalThis, stubs);
  vm.runInThisContext("canSetHTMLColors = false");
}

/**
 * The engine plays a game in spite of most errors, and so does this.
 * @param {string} source
 */
function compileGame(source) {
  let failure = "";
  try {
    compile(["restart"], `${source}\n`);
  } catch (error) {
    failure = `: ${error}`;
  }
  for (const html of errorStrings) console.error(html.replace(/<\/?[a-z][^>]*>/g, "").trim());
  if (failure || !state.glyphDict) fail(`PuzzleScript cannot compile the game${failure}`);
}

/** @type {(rule: ScriptRule) => boolean} */
const isRandom = (rule) => rule.isRandom || rule.patterns.flat().some(({ replacement }) =>
  replacement && !(replacement.randomEntityMask.iszero() && replacement.randomDirMask.iszero()));

/**
 * @typedef {object} Look How a cell's objects are shown.
 * @property {string} symbol The legend's character that comes closest.
 * @property {boolean} isExact That character stands for just these objects.
 * @property {string} names
 */

/** Shows the engine's level in the characters of the game's legend. */
class Picture {
  /**
   * Takes the level that the engine has now as the start.
   * @param {string[]} spellings Characters, those that are preferred first.
   * @param {number} background The object under characters that name none of its layer.
   */
  constructor(spellings, background) {
    this.glyphs = spellings.map((symbol) => {
      const layers = [...state.glyphDict[symbol.toLowerCase()]];
      if (!(layers[state.backgroundlayer] >= 0)) layers[state.backgroundlayer] = background;
      return { symbol, ids: layers.filter((id) => id >= 0) };
    });
    /** @type {Map<number | string, Look>} */
    this.known = new Map();
    this.start = this.looks();
  }

  /** @returns {Look[]} Column by column, as the engine keeps its cells. */
  looks() {
    const looks = [];
    for (let at = 0; at < level.objects.length; at += STRIDE_OBJ) {
      /** @type {number | string} */
      let key = level.objects[at];
      for (let word = 1; word < STRIDE_OBJ; ++word) key = `${key},${level.objects[at + word]}`;
      let look = this.known.get(key);
      if (!look) this.known.set(key, (look = this.lookOf(objectsAt(level.objects, at))));
      looks.push(look);
    }
    return looks;
  }

  /**
   * @param {number[]} ids
   * @returns {Look}
   */
  lookOf(ids) {
    const mask = Array.isArray(state.playerMask) ? state.playerMask[1] : state.playerMask;
    const players = objectsAt(mask.data, 0);
    /** @type {(some: number[]) => boolean} */
    const hasPlayer = (some) => some.some((id) => players.includes(id));
    // What counts, in this order: the player, nothing that is not there, much that is, and on top.
    const ranked = this.glyphs.map((glyph) => {
      const shared = glyph.ids.filter((id) => ids.includes(id));
      const extra = glyph.ids.length - shared.length;
      const costs = [Number(hasPlayer(glyph.ids) !== hasPlayer(ids)), extra, -shared.length,
        -Math.max(0, ...shared)];
      return { symbol: glyph.symbol, isExact: extra === 0 && shared.length === ids.length, costs };
    }).sort((a, b) => a.costs.map((cost, at) => cost - b.costs[at]).find(Boolean) || 0);
    const { symbol, isExact } = ranked[0];
    return { symbol, isExact, names: ids.map((id) => state.idDict[id]).join("+") };
  }

  /**
   * A character stands for what its cell held at the start if it has not changed, and otherwise for
   * what the legend says. Each cell that holds anything else is listed in `hidden`.
   * @returns {{rows: string[], hidden: string[]}}
   */
  take() {
    /** @type {string[]} */
    const rows = new Array(level.height).fill("");
    /** @type {string[]} */
    const hidden = [];
    this.looks().forEach((look, cell) => {
      const row = cell % level.height;
      const first = this.start[cell];
      rows[row] += look.symbol;
      if (look.symbol === first.symbol ? look !== first : !look.isExact) {
        hidden.push(`${row},${(cell - row) / level.height}=${look.names}`);
      }
    });
    return { rows, hidden };
  }
}

/**
 * The objects of the cell whose bits begin at that word.
 * @param {Int32Array} words
 * @param {number} at
 * @returns {number[]}
 */
function objectsAt(words, at) {
  return [...Array(32 * STRIDE_OBJ).keys()].filter((id) => (words[at + (id >> 5)] >> id % 32) & 1);
}

/**
 * @typedef {object} Moment All that a turn depends on, and its answer.
 * @property {ScriptBackup} board
 * @property {ScriptBackup} checkpoint
 * @property {boolean} isWon
 * @property {boolean} isOver The level is won, or `again` never ends: no key does anything.
 * @property {string[]} rows
 * @property {string} text The `state:` line.
 */

/** Keeps its own history: the engine's undo can be turned off, and leaves checkpoints set. */
class Game {
  /** @param {string} source */
  constructor(source) {
    const rules = [...state.rules, ...state.lateRules].flat();
    this.isRandom = rules.some(isRandom);
    this.hasCheckpoints = rules.some((rule) => rule.commands.some(([is]) => is === "checkpoint"));
    /** The legend's characters: as the game spells them where that can be told, and as compiled. */
    this.legend = [...(source.match(/^\s*\S(?=\s*=\s*[^=\s])/gm) || []).map((text) => text.trim()),
      ...Object.keys(state.glyphDict).filter((name) => name.length === 1)];
    this.firstLevel = state.levels.find((each) => each.objects);
    /** @type {Moment[]} */
    this.history = [];
    /** @type {Picture} */
    this.picture;
  }

  get now() {
    return this.history[this.history.length - 1];
  }

  /** @param {string[]} rows None for the game's first level. */
  load(rows) {
    /** @type {(symbol: string) => boolean} */
    const isDefined = (symbol) => symbol.toLowerCase() in state.glyphDict;
    const symbols = rows.join("").split("");
    const stray = symbols.find((symbol) => !isDefined(symbol));
    if (stray) fail(`the level has the character '${stray}', which the game's legend has not`);
    const loaded = rows.length === 0 ? this.firstLevel
      : levelFromString(state, [0, ...rows.map((row) => row.toLowerCase())]);
    if (!loaded) fail("the game has no level");
    state.levels = [loaded];
    winning = false;
    loadLevelFromState(state, 0, SEED);
    const hasEnded = this.finishTurn();
    const background = objectsAt(loaded.calcBackgroundMask(state).data, 0)[0];
    const spellings = new Set([...symbols, ...this.legend.filter(isDefined)]);
    this.picture = new Picture([...spellings], background);
    this.history = [];
    this.history.push(this.moment(hasEnded));
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  move(dx, dy) {
    const input = dx < 0 ? INPUT.left : dx > 0 ? INPUT.right : dy < 0 ? INPUT.up : INPUT.down;
    this.turn(() => processInput(input));
  }

  /** @param {() => unknown} begin */
  turn(begin) {
    const before = this.now;
    if (before.isOver) return;
    // The same moves must give the same answers, also after an undo.
    if (this.isRandom) RandomGen = new RNG(`${SEED}${this.history.length}`);
    begin();
    const after = this.moment(this.finishTurn());
    const isSame = after.text === before.text && after.isWon === before.isWon &&
      after.rows.every((row, index) => row === before.rows[index]);
    if (!isSame) this.history.push(after);
  }

  /**
   * Does what the engine's main loop does until it takes a key: closes messages, and runs `again`.
   * @returns {boolean} false if that never ends.
   */
  finishTurn() {
    const seen = new Set();
    for (let turns = 0; ; ++turns) {
      errorStrings = []; // the engine gives up after a hundred
      backups = [];
      messagetext = "";
      if (textMode) {
        textMode = false;
        checkWin();
      }
      if (!againing || winning) return true;
      if (this.isRandom) {
        if (turns === MOST_RANDOM_AGAINS) return false;
      } else if (turns >= AGAINS_UNWATCHED) {
        const key = digest(`${level.objects} ${restartTarget.dat}`);
        if (seen.has(key)) return false;
        seen.add(key);
      }
      processInput(INPUT.none);
    }
  }

  /**
   * @param {boolean} hasEnded
   * @returns {Moment}
   */
  moment(hasEnded) {
    const { rows, hidden } = this.picture.take();
    if (this.hasCheckpoints) hidden.unshift(`checkpoint=${digest(restartTarget.dat.join())}`);
    if (!hasEnded) hidden.unshift("endless-again");
    let text = hidden.join(" ");
    if (text.length > LONGEST_STATE) text = `${text.slice(0, LONGEST_STATE)}... ${digest(text)}`;
    const isOver = winning || !hasEnded;
    return { board: backupLevel(), checkpoint: restartTarget, isWon: winning, isOver, rows, text };
  }

  /** @param {number} length */
  goBackTo(length) {
    this.history.length = Math.max(length, 1);
    restoreLevel(this.now.board);
    restartTarget = this.now.checkpoint;
    winning = this.now.isWon;
  }

  undo() {
    this.goBackTo(this.history.length - 1);
  }

  restart() {
    this.goBackTo(1);
  }

  rows() {
    return this.now.rows;
  }

  isWon() {
    return this.now.isWon;
  }
}

function main() {
  const [folder, file, ...more] = process.argv.slice(2);
  if (!file || more.length > 0) fail("usage: node puzzlescript.cjs ENGINE_FOLDER GAME_FILE");
  if (!fs.existsSync(file)) fail(`there is no file ${file}`);
  const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  startEngine(folder);
  compileGame(source);
  const game = new Game(source);
  const isRealtime = "realtime_interval" in state.metadata;
  /** @type {Record<string, () => void>} */
  const actions = {};
  if (!("noaction" in state.metadata)) {
    actions.action = () => game.turn(() => processInput(INPUT.action));
  }
  if (isRealtime) actions.tick = () => game.turn(() => processInput(INPUT.none));
  if (game.hasCheckpoints && !("norestart" in state.metadata)) {
    actions.restart = () => game.turn(() => DoRestart());
  }
  const isStateWhole = !game.isRandom && !isRealtime;
  serve(game, [], { state: () => game.now.text, isStateWhole, actions });
}

main();
