// Stands in for the PuzzleScript engine: it has the names in ../../puzzlescript.d.ts, and one fixed
// game in a single row. A game's source only lists settings and kinds of rule.
"use strict";

const STRIDE_OBJ = 2;
// The player's bit is in a cell's second word. Each object but the background is on its own layer.
const ID = { background: 0, wall: 1, ice: 2, sign: 3, flag: 4, spikes: 5, exit: 6, bumper: 7,
  die: 8, dust: 9, player: 40 };
const LEGEND = { ".": "background", "#": "wall", i: "ice", s: "sign", f: "flag", x: "spikes",
  e: "exit", b: "bumper", d: "die", p: "player", q: "ice player" };

let state = {}, level, restartTarget, RandomGen, heading;
let againing = false, winning = false, textMode = true, messagetext = "";
let backups = [], errorStrings = [];

class RNG {
  constructor(seed) {
    this.value = [...seed].reduce((sum, character) => sum + character.charCodeAt(0), 0);
  }
}

const wordOf = (cell, name) => cell * STRIDE_OBJ + (ID[name] >> 5);
const has = (cell, name) => (level.objects[wordOf(cell, name)] >> ID[name] % 32) & 1;
const toggle = (words, cell, name) => (words[wordOf(cell, name)] ^= 1 << ID[name] % 32);
const player = () => [...Array(level.objects.length).keys()].find((cell) => has(cell, "player"));

function bits(...names) {
  const data = new Int32Array(STRIDE_OBJ);
  for (const name of names) toggle(data, 0, name);
  return { data, iszero: () => names.length === 0 };
}

function compile(command, source) {
  console.log("compiling");
  const words = source.split(/\s+/);
  if (words.includes("broken")) {
    errorStrings = ['<a href="#"> line 1</a> : <span class="errorText">No player.</span>'];
    return;
  }
  const randomDirMask = words.includes("randomdir") ? bits("die") : bits();
  const rule = {
    isRandom: words.includes("random"),
    patterns: [[{}, { replacement: { randomEntityMask: bits(), randomDirMask } }]],
    commands: words.includes("checkpoint") ? [["checkpoint"]] : [],
  };
  state = {
    metadata: Object.fromEntries(words.map((word) => [word, true])),
    glyphDict: Object.fromEntries(Object.entries(LEGEND).map(([symbol, name]) =>
      [symbol, symbol === "." ? [0] : [-1, ...name.split(" ").map((each) => ID[each])]])),
    idDict: Object.fromEntries(Object.entries(ID).map(([name, id]) => [id, name])),
    backgroundlayer: 0,
    playerMask: [false, bits("player")],
    rules: [],
    lateRules: [[rule]],
  };
  state.levels = [{ message: "Hello" }, levelFromString(state, [0, "#p.e#"])];
}

function levelFromString(game, [, row]) {
  const objects = Int32Array.from([...row].flatMap((symbol) =>
    [...bits(...new Set(["background", ...LEGEND[symbol].split(" ")])).data]));
  return { height: 1, objects, calcBackgroundMask: () => bits("background") };
}

function loadLevelFromState(game, index, seed) {
  RandomGen = new RNG(seed);
  level = { ...game.levels[index], objects: game.levels[index].objects.slice() };
  restartTarget = backupLevel();
  textMode = false;
}

function backupLevel() {
  return { dat: level.objects.slice() };
}

function restoreLevel(backup) {
  level.objects = backup.dat.slice();
  againing = false;
}

function DoRestart() {
  restoreLevel(restartTarget);
}

function checkWin() {
  winning = Boolean(has(player(), "exit") || has(player(), "sign"));
}

function processInput(input) {
  if (textMode || messagetext) throw new Error("a turn began while a message was open");
  againing = false;
  const from = player();
  if (input === 4) toggle(level.objects, from, "dust");
  if (input >= 0) heading = [0, -1, 0, 1, 0][input];
  if (has(from + heading, "bumper")) heading = -heading;
  const to = from + heading;
  if (to === from || has(to, "wall")) return;
  toggle(level.objects, from, "player");
  toggle(level.objects, to, "player");
  if (has(to, "die") && RandomGen.value++ % 2) toggle(level.objects, to, "dust");
  if (has(to, "flag")) restartTarget = backupLevel();
  if (has(to, "spikes")) DoRestart();
  againing = Boolean(has(to, "ice"));
  // As in the engine, the win test waits until a message is closed.
  if (has(to, "sign")) [textMode, messagetext] = [true, "Well done"];
  else checkWin();
}
