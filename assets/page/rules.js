// The rules of the game, as `step` in core/model/rules.h has them.
/* exported boardOf, copyOf, step, isSolved, isShut, walkTo, pushTo, floorOf */

/** @typedef {"l" | "u" | "r" | "d"} Direction */

/** @typedef {Map<number, string>} Labelled squares, each with its label; empty for none */

/**
 * What moves in a game.
 * @typedef {object} Position
 * @property {number} player
 * @property {Labelled} boxes
 * @property {Set<number>} holes those that are not filled
 * @property {boolean} hasPushed a level that starts with every box placed is won only after a push
 */

/**
 * What never moves. A square is `row * width + column`.
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {Set<number>} walls
 * @property {Labelled} goals
 * @property {Labelled} plates
 * @property {Labelled} doors
 * @property {Set<number>} hazards
 * @property {Set<number>} ice
 * @property {Set<number>} exits
 * @property {Record<string, string>} rules the keys that are set, as in core/model/ruleset.h
 * @property {Position} start
 * @property {boolean} isPlayable it has exactly one player
 */

/** @type {Record<Direction, {x: number, y: number}>} */
const OFFSETS = { l: { x: -1, y: 0 }, u: { x: 0, y: -1 }, r: { x: 1, y: 0 }, d: { x: 0, y: 1 } };

/** @type {Direction[]} Clockwise. */
const DIRECTIONS = ["u", "r", "d", "l"];

const USUAL_LEGEND = "wall=#,player=@,player-on-goal=+,box=$,box-on-goal=*,goal=.";

/** @type {(text: string) => string[][]} of "a=b,c=d" */
const pairsIn = (text) => text.split(",").filter(Boolean).map((pair) => pair.split("="));

/**
 * @param {{rows: string[], legend?: string, rules?: string}} level
 * @returns {Board}
 */
function boardOf({ rows, legend = "", rules = "" }) {
  const width = Math.max(...rows.map((row) => row.length));
  const cells = [...rows.map((row) => row.padEnd(width)).join("")];
  /** @param {string} wanted */
  const find = (wanted) => {
    const labels = new Map();
    for (const [kinds, symbol] of pairsIn(`${USUAL_LEGEND},${legend}`)) {
      for (const part of kinds.replace(/^(box|player)-on-/, "$1+").split("+")) {
        const [kind, label = ""] = part.split(":");
        if (kind === wanted) labels.set(symbol, label);
      }
    }
    /** @type {Labelled} */
    const found = new Map();
    cells.forEach((symbol, square) => labels.has(symbol) && found.set(square, labels.get(symbol)));
    return found;
  };
  const [walls, hazards, ice, exits, holes, players] = "wall hazard ice exit hole player"
    .split(" ")
    .map((kind) => new Set(find(kind).keys()));
  return {
    width,
    height: rows.length,
    walls,
    goals: find("goal"),
    plates: find("plate"),
    doors: find("door"),
    hazards,
    ice,
    exits,
    rules: Object.fromEntries(pairsIn(rules)),
    start: { player: [...players][0] ?? -1, boxes: find("box"), holes, hasPushed: false },
    isPlayable: players.size === 1,
  };
}

/** @type {(position: Position) => Position} */
const copyOf = (position) => ({ ...position, boxes: new Map(position.boxes), holes: new Set(position.holes) });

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
 * @param {Board} board
 * @param {Position} position
 * @param {number} square
 * @returns {boolean} a door is there, and nothing is in it or on one of its plates
 */
function isShut({ doors, plates }, { player, boxes }, square) {
  /** @param {number} at */
  const isTaken = (at) => at === player || boxes.has(at);
  if (!doors.has(square) || isTaken(square)) return false;
  return ![...plates].some(([plate, label]) => label === doors.get(square) && isTaken(plate));
}

/**
 * What a move does.
 * @typedef {object} Outcome
 * @property {number} player where the player ends
 * @property {{from: number, to: number}[]} boxes that move, the front one first
 */

/**
 * @param {Board} board
 * @param {Position} position
 * @param {Direction} direction
 * @returns {Outcome | null} null where the move is blocked
 */
function outcomeOf(board, position, direction) {
  /** @type {Outcome["boxes"]} */
  const boxes = [];
  /** @param {number} square */
  const aheadOfBox = (square) => {
    const next = floorBeside(board, square, direction);
    return next === null || isShut(board, position, next) ? null : next;
  };
  /** @param {number} square */
  const aheadOfPlayer = (square) => {
    const next = aheadOfBox(square);
    if (next === null || board.hazards.has(next)) return null;
    return position.holes.has(next) && next !== boxes[0]?.to ? null : next;
  };
  /** @type {(square: number, ahead: typeof aheadOfBox) => number} */
  const endOfSlide = (square, ahead) => {
    for (let next = ahead(square); next !== null && board.ice.has(square); next = ahead(square)) {
      if (position.boxes.has(next) || (next === boxes[0]?.to && !position.holes.has(next))) break;
      square = next;
    }
    return square;
  };

  const player = aheadOfPlayer(position.player);
  if (player === null) return null;
  const most = board.rules.push === "any" ? Infinity : Number(board.rules.push ?? 1);
  for (let from = player; position.boxes.has(from); from = boxes[0].to) {
    const to = aheadOfBox(from);
    if (to === null || boxes.length === most) return null;
    boxes.unshift({ from, to });
  }
  if (boxes.length > 0) boxes[0].to = endOfSlide(boxes[0].to, aheadOfBox);
  return { player: board.rules.ice === "boxes" ? player : endOfSlide(player, aheadOfPlayer), boxes };
}

/**
 * Makes one move. A blocked move leaves `position` as it was.
 * @param {Board} board
 * @param {Position} position
 * @param {Direction} direction
 * @returns {Outcome | null} null where it is blocked
 */
function step(board, position, direction) {
  const outcome = outcomeOf(board, position, direction);
  if (!outcome) return null;
  position.player = outcome.player;
  for (const [index, { from, to }] of outcome.boxes.entries()) {
    const fills = index === 0 && position.holes.delete(to);
    if (!fills) position.boxes.set(to, position.boxes.get(from) ?? "");
    position.boxes.delete(from);
    position.hasPushed = true;
  }
  return outcome;
}

/**
 * @param {Board} board
 * @param {Position} position
 * @returns {boolean} the win rule holds, and the player is on an exit or, with none, has pushed
 */
function isSolved({ goals, exits, rules }, { player, boxes, hasPushed }) {
  if (!(exits.size > 0 ? exits.has(player) : hasPushed)) return false;
  const placed = [...boxes].filter(([box, label]) => goals.get(box) === label).length;
  return (
    (placed === goals.size || rules.win === "all-boxes") &&
    (placed === boxes.size || rules.win === "all-goals")
  );
}

/**
 * Every square that can be got to, with the last step of a shortest way there.
 * @param {number[]} starts
 * @param {(from: number, direction: Direction) => number | null} nextOf
 * @returns {Map<number, {from: number, direction: Direction} | null>}
 */
function reach(starts, nextOf) {
  /** @type {ReturnType<typeof reach>} */
  const reached = new Map(starts.map((square) => [square, null]));
  for (const from of reached.keys()) {
    for (const direction of DIRECTIONS) {
      const next = nextOf(from, direction);
      if (next !== null && !reached.has(next)) reached.set(next, { from, direction });
    }
  }
  return reached;
}

/**
 * @param {Board} board
 * @returns {Set<number>} the squares that are drawn as floor: those that are joined to a piece
 */
function floorOf(board) {
  if (board.rules.edge === "wall") return new Set(Array(board.width * board.height).keys());
  const pieces = [board.start.player, ...board.start.boxes.keys()].filter((square) => square >= 0);
  const starts = board.isPlayable ? [board.start.player] : pieces;
  const joined = reach(starts, (from, direction) => floorBeside(board, from, direction));
  return new Set([...joined.keys(), ...pieces, ...board.goals.keys()]);
}

/**
 * Only its first step may slide, as finding a way across ice is the tester's job.
 * @param {Board} board
 * @param {Position} position
 * @param {number} target
 * @returns {Direction[] | null} a shortest walk that pushes nothing
 */
function walkTo(board, position, target) {
  const reached = reach([position.player], (player, direction) => {
    const outcome = outcomeOf(board, { ...position, player }, direction);
    if (!outcome || outcome.boxes.length > 0) return null;
    const slides = outcome.player !== floorBeside(board, player, direction);
    return slides && player !== position.player ? null : outcome.player;
  });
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
 * @returns {Direction[] | null} the walk behind the box, and the pushes that take it to `target`, or
 *   on ice past it
 */
function pushTo(board, position, box, target) {
  const [across, down] = [
    (target % board.width) - (box % board.width),
    Math.floor(target / board.width) - Math.floor(box / board.width),
  ];
  const turn = DIRECTIONS.findIndex(
    (way) => OFFSETS[way].x === Math.sign(across) && OFFSETS[way].y === Math.sign(down),
  );
  const behind = turn < 0 ? null : floorBeside(board, box, DIRECTIONS[(turn + 2) % 4]);
  const moves = behind === null ? null : walkTo(board, position, behind);
  if (behind === null || !moves) return null;
  const tried = { ...copyOf(position), player: behind };
  for (let at = box; (target - at) * (target - box) > 0; moves.push(DIRECTIONS[turn])) {
    const outcome = tried.boxes.has(at) ? step(board, tried, DIRECTIONS[turn]) : null;
    if (!outcome) return null;
    at = outcome.boxes.find(({ from }) => from === at)?.to ?? at;
  }
  return moves;
}
