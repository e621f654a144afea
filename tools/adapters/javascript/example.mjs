// A whole game on the adapter: sokoscope probe --protocol -- node example.mjs
import { serve } from "./sokoscope.cjs";

class Sokoban {
  constructor() {
    /** @type {string[]} */
    this.level = [];
    /** @type {string[][]} */
    this.grid = [];
    /** @type {string[][]} */
    this.history = [];
  }

  /** @param {string[]} rows */
  load(rows) {
    this.level = rows;
    this.grid = rows.map((row) => [...row]);
    this.history = [];
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  move(dx, dy) {
    const y = this.grid.findIndex((row) => row.includes("@") || row.includes("+"));
    const x = this.grid[y].findIndex((symbol) => "@+".includes(symbol));
    /** @type {(steps: number) => string} */
    const at = (steps) => this.grid[y + steps * dy][x + steps * dx];
    /** @type {(steps: number, onFloor: string, onGoal: string) => void} */
    const put = (steps, onFloor, onGoal) => {
      this.grid[y + steps * dy][x + steps * dx] = ".+*".includes(at(steps)) ? onGoal : onFloor;
    };
    const isPush = "$*".includes(at(1));
    if (at(1) === "#" || (isPush && "#$*".includes(at(2)))) return;
    this.history.push(this.rows());
    if (isPush) put(2, "$", "*");
    put(1, "@", "+");
    put(0, " ", ".");
  }

  undo() {
    this.grid = (this.history.pop() || this.rows()).map((row) => [...row]);
  }

  restart() {
    this.load(this.level);
  }

  /** @returns {string[]} */
  rows() {
    return this.grid.map((row) => row.join(""));
  }

  /** @returns {boolean} */
  isWon() {
    return !this.grid.some((row) => row.includes("$"));
  }
}

// The rows show all that there is to this game, so its further state is empty.
serve(new Sokoban(), ["#######", "#     #", "#@$ . #", "# $ . #", "#######"], { state: () => "" });
