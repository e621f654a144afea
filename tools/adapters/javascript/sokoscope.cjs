// Lets `sokoscope probe --protocol` play a game under Node.js. See docs/protocol.md.
// Keep the extension .cjs: with it, both `import` and `require` load this in any kind of project.
"use strict";

const readline = require("readline");

/**
 * @typedef {object} Game
 * @property {(rows: string[]) => unknown} load Starts a level that is in the usual symbols, and
 *   forgets all earlier play.
 * @property {(dx: number, dy: number) => unknown} move Does what the key does; y counts downwards.
 * @property {() => string[]} rows The board in the usual symbols.
 * @property {() => boolean} isWon The game's own win test.
 * @property {() => unknown} [undo]
 * @property {() => unknown} [restart]
 */

/** @type {Map<string, [number, number]>} */
const STEPS = new Map([["up", [0, -1]], ["down", [0, 1]], ["left", [-1, 0]], ["right", [1, 0]]]);

/**
 * Answers commands until the input ends. A promise from the game is awaited, so a move may animate.
 * @param {Game} game
 * @param {string[]} level One of the game's own.
 * @returns {Promise<void>}
 */
async function serve(game, level) {
  console.log(`sokoscope 1 load${game.undo ? " undo" : ""}${game.restart ? " restart" : ""}`);
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const step = STEPS.get(line);
    if (step) await game.move(...step);
    else if (line === "start") await game.load([...level]);
    else if (line.startsWith("load ")) await game.load(line.slice("load ".length).split("|"));
    else if (line === "undo" && game.undo) await game.undo();
    else if (line === "restart" && game.restart) await game.restart();
    console.log([...game.rows(), `won: ${game.isWon() ? "yes" : "no"}`, "ok"].join("\n"));
  }
}

module.exports = { serve };
