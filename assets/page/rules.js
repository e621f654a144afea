// The rules of the game, as `step` in core/model/rules.h has them.
/* exported boardOf, step, isSolved, walkTo, pushTo, floorOf */

/** @typedef {"l" | "u" | "r" | "d"} Direction */

/**
 * What moves in a game.
 * @typedef {object} Position
 * @property {number} player
 * @property {Set<number>} boxes
 * @property {boolean} hasPushed a level that starts with every box placed is won only after a push
 */

/**
 * What never moves. A square is `row * width + column`.
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {Set<number>} walls
 * @property {Set<number>} goals
 * @property {Position} start
 * @property {boolean} isPlayable it has exactly one player
 */

/** @type {Record<Direction, {x: number, y: number}>} */
const OFFSETS = { l: { x: -1, y: 0 }, u: { x: 0, y: -1 }, r: { x: 1, y: 0 }, d: { x: 0, y: 1 } };

/** @type {Direction[]} Clockwise. */
const DIRECTIONS = ["u", "r", "d", "l"];

/**
 * @param {string[]} rows in the usual symbols
 * @returns {Board}
 */
function boardOf(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const cells = rows.map((row) => row.padEnd(width)).join("");
  /** @param {RegExp} symbols */
  const find = (symbols) => Array.from(cells.matchAll(symbols), (match) => match.index);
  const players = find(/[@+]/g);
  return {
    width,
    height: rows.length,
    walls: new Set(find(/#/g)),
    goals: new Set(find(/[.*+]/g)),
    start: { player: players[0] ?? -1, boxes: new Set(find(/[$*]/g)), hasPushed: false },
    isPlayable: players.length === 1,
  };
}

/**
 * @param {Board} board
 * @param {number} square
 * @param {Direction} direction
 * @returns {number | null} the next square; null for a wall, and off the board
 */
function floorBeside(board, square, direction) {
  const x = (square % board.width) + OFFSETS[direction].x;
  const y = Math.floor(square / board.width) + OFFSETS[direction].y;
  if (x < 0 || x >= board.width || y < 0 || y >= board.height) return null;
  return board.walls.has(y * board.width + x) ? null : y * board.width + x;
}

/**
 * Makes one move. A blocked move leaves `position` as it was.
 * @param {Board} board
 * @param {Position} position
 * @param {Direction} direction
 * @returns {string} the move's letter, a capital for a push; empty where it is blocked
 */
function step(board, position, direction) {
  const next = floorBeside(board, position.player, direction);
  if (next === null) return "";
  if (!position.boxes.has(next)) {
    position.player = next;
    return direction;
  }
  const beyond = floorBeside(board, next, direction);
  if (beyond === null || position.boxes.has(beyond)) return "";
  position.boxes.delete(next);
  position.boxes.add(beyond);
  position.player = next;
  position.hasPushed = true;
  return direction.toUpperCase();
}

/**
 * @param {Board} board
 * @param {Position} position
 * @returns {boolean} the boxes stand on exactly the goals, and a push has been made
 */
function isSolved(board, { boxes, hasPushed }) {
  return (
    hasPushed && boxes.size === board.goals.size && [...boxes].every((box) => board.goals.has(box))
  );
}

/**
 * Every square that can be walked to, with the last step of a shortest walk there.
 * @param {Board} board
 * @param {number[]} starts
 * @param {Set<number>} boxes
 * @returns {Map<number, {from: number, direction: Direction} | null>}
 */
function reach(board, starts, boxes) {
  /** @type {ReturnType<typeof reach>} */
  const reached = new Map(starts.map((square) => [square, null]));
  for (const from of reached.keys()) {
    for (const direction of DIRECTIONS) {
      const next = floorBeside(board, from, direction);
      if (next === null || boxes.has(next) || reached.has(next)) continue;
      reached.set(next, { from, direction });
    }
  }
  return reached;
}

/**
 * @param {Board} board
 * @returns {Set<number>} the squares that are drawn as floor: those that are joined to a piece
 */
function floorOf(board) {
  const pieces = [board.start.player, ...board.start.boxes].filter((square) => square >= 0);
  const starts = board.isPlayable ? [board.start.player] : pieces;
  return new Set([...reach(board, starts, new Set()).keys(), ...pieces, ...board.goals]);
}

/**
 * @param {Board} board
 * @param {Position} position
 * @param {number} target
 * @returns {Direction[] | null} a shortest walk that pushes nothing
 */
function walkTo(board, position, target) {
  const reached = reach(board, [position.player], position.boxes);
  if (!reached.has(target)) return null;
  /** @type {Direction[]} */
  const walk = [];
  for (let last = reached.get(target); last; last = reached.get(last.from)) {
    walk.push(last.direction);
  }
  return walk.reverse();
}

/**
 * Only straight lines, as finding a box's way round corners is the tester's job.
 * @param {Board} board
 * @param {Position} position
 * @param {number} box
 * @param {number} target
 * @returns {Direction[] | null} the walk behind the box, and the pushes that take it to `target`
 */
function pushTo(board, position, box, target) {
  for (const [turn, direction] of DIRECTIONS.entries()) {
    const behind = floorBeside(board, box, DIRECTIONS[(turn + 2) % 4]);
    /** @type {Direction[]} */
    const pushes = [];
    let next = floorBeside(board, box, direction);
    for (; next !== null && !position.boxes.has(next); next = floorBeside(board, next, direction)) {
      pushes.push(direction);
      if (next !== target) continue;
      const walk = behind === null ? null : walkTo(board, position, behind);
      return walk && [...walk, ...pushes];
    }
  }
  return null;
}
