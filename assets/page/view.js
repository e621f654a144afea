// Which part of the board is on the screen, and how large. Sizes of cells are in pixels.
/* exported View */

const LARGEST_CELL = 84;
const SMALLEST_CELL = 9; // a board that needs smaller cells starts zoomed in on the player
const CELLS_AROUND_PLAYER = 3; // these stay in view as the player moves

/** @typedef {{x: number, y: number}} Point */

/** @type {(value: number, least: number, most: number) => number} */
const clamped = (value, least, most) => Math.max(least, Math.min(value, most));

class View {
  /**
   * @param {SVGSVGElement} svg
   * @param {Board} board
   */
  constructor(svg, board) {
    this.svg = svg;
    this.board = board;
    /** @type {number | null} The size of a cell, once the tester has zoomed. */
    this.zoomedCell = null;
    /** @type {Point | null} What is in the middle of the screen, in cells. */
    this.middle = null;
  }

  /** @private */
  measure() {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    const fitting = Math.min(width / this.board.width, height / this.board.height, LARGEST_CELL);
    const usual = fitting < SMALLEST_CELL ? 2 * SMALLEST_CELL : Math.floor(fitting);
    const cell = clamped(this.zoomedCell ?? usual, Math.min(fitting, usual), LARGEST_CELL);
    const centre = { x: left + width / 2, y: top + height / 2 };
    return { cell, across: width / cell, down: height / cell, centre };
  }

  /**
   * Puts `point` as near the middle as the edges of the board allow.
   * @private
   * @param {Point} point
   */
  centreOn(point) {
    const { across, down } = this.measure();
    /** @type {(at: number, shown: number, size: number) => number} */
    const within = (at, shown, size) =>
      shown >= size ? size / 2 : clamped(at, shown / 2, size - shown / 2);
    const x = within(point.x, across, this.board.width);
    const y = within(point.y, down, this.board.height);
    this.middle = { x, y };
    this.svg.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
  }

  /**
   * Scrolls no more than it takes to show the player and the cells around.
   * @param {Point} corner of the player's cell
   */
  follow(corner) {
    const { across, down } = this.measure();
    const player = { x: corner.x + 0.5, y: corner.y + 0.5 };
    const middle = this.middle ?? player;
    /** @type {(at: number, target: number, shown: number) => number} */
    const near = (at, target, shown) => {
      const slack = Math.max(0, shown / 2 - CELLS_AROUND_PLAYER - 0.5);
      return clamped(at, target - slack, target + slack);
    };
    this.centreOn({ x: near(middle.x, player.x, across), y: near(middle.y, player.y, down) });
  }

  /** @param {number} factor by which cells grow; it shows with the next `follow` */
  scale(factor) {
    if (factor !== 1) this.zoomedCell = this.measure().cell * factor;
  }

  /**
   * Zooms by `factor`, and moves what was under `from` to `to`. Both are points on the screen.
   * @param {number} factor
   * @param {Point} from
   * @param {Point} to
   */
  zoom(factor, from, to) {
    const before = this.measure();
    this.scale(factor);
    const { cell, centre } = this.measure();
    /** @param {"x" | "y"} axis */
    const along = (axis) =>
      (this.middle?.[axis] ?? 0) +
      (from[axis] - centre[axis]) / before.cell -
      (to[axis] - centre[axis]) / cell;
    this.centreOn({ x: along("x"), y: along("y") });
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {number | null} null off the board
   */
  squareAt({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    const { width, height } = this.board;
    if (point.x < 0 || point.x >= width || point.y < 0 || point.y >= height) return null;
    return Math.floor(point.y) * width + Math.floor(point.x);
  }
}
