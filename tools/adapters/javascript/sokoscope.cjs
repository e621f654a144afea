// Lets Sokoscope play a game under Node.js. See docs/protocol.md.
// Keep the extension .cjs: with it, both `import` and `require` load this in any kind of project.
"use strict";

const readline = require("readline");

/**
 * @typedef {object} Game
 * @property {(rows: string[]) => unknown} load Starts a level, and forgets all earlier play.
 * @property {(dx: number, dy: number) => unknown} move Does what the key does; y counts downwards.
 * @property {() => string[]} rows The board, in the symbols of the levels.
 * @property {() => boolean} isWon The game's own win test.
 * @property {() => unknown} [undo]
 * @property {() => unknown} [restart]
 */

/**
 * @typedef {object} Options
 * @property {() => string} [state] All that affects play and is not in rows(), or "" for nothing.
 * @property {boolean} [isStateWhole] False if `state` tells only a part, as in a game of chance.
 * @property {Record<string, () => unknown>} [actions] Further moves, by names such as "wait".
 */

/** @type {Map<string, [number, number]>} */
const STEPS = new Map([["up", [0, -1]], ["down", [0, 1]], ["left", [-1, 0]], ["right", [1, 0]]]);

/**
 * Answers commands until the input ends. A promise from the game is awaited, so a move may animate.
 * @param {Game} game
 * @param {string[]} level One of the game's own.
 * @param {Options} [options]
 * @returns {Promise<void>}
 */
async function serve(game, level, options = {}) {
  const { state, isStateWhole = true, actions = {} } = options;
  const words = [game.undo && "undo", game.restart && "restart", state && isStateWhole && "state"];
  const names = Object.keys(actions).map((name) => `action:${name}`);
  await send(["sokoscope 1 load", ...words.filter(Boolean), ...names].join(" "));
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const step = STEPS.get(line);
    if (step) await game.move(...step);
    else if (line === "start") await game.load([...level]);
    else if (line.startsWith("load ")) await game.load(line.slice("load ".length).split("|"));
    else if (line.startsWith("action ")) await actions[line.slice("action ".length)]();
    else if (line === "undo" && game.undo) await game.undo();
    else if (line === "restart" && game.restart) await game.restart();
    const answer = [...game.rows()];
    const text = state ? state() : "";
    // Every object would read "[object Object]", and all states would pass for one.
    if (typeof text !== "string") throw new TypeError("state() must return a string");
    if (text) answer.push(`state: ${text.replace(/\n/g, "\\n")}`);
    await send([...answer, `won: ${game.isWon() ? "yes" : "no"}`, "ok"].join("\n"));
  }
}

/**
 * Resolves once the text has left the process, so that a later crash or hang cannot hold it back.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
function send(text) {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
}

module.exports = { serve };
