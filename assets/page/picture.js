// A board as SVG, in which one cell is one unit.
/* exported Picture */

const SVG_NAMESPACE = document.querySelector("svg")?.namespaceURI ?? null;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function addShape(parent, tag, attributes) {
  const shape = /** @type {SVGElement} */ (document.createElementNS(SVG_NAMESPACE, tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

class Picture {
  /**
   * Draws the board at its start, in the place of whatever `svg` holds.
   * @param {SVGSVGElement} svg
   * @param {Board} board
   */
  constructor(svg, board) {
    this.svg = svg;
    this.board = board;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    this.drawGround();
    this.boxLayer = addShape(svg, "g", {});
    /** @type {Map<number, SVGElement>} */
    this.boxes = new Map();
    this.chosen = addShape(svg, "rect", { class: "chosen", x: 0.04, y: 0.04, rx: 0.13 });
    this.player = addShape(svg, "g", { class: "player" });
    this.player.style.display = board.start.player < 0 ? "none" : "";
    addShape(this.player, "circle", { class: "goal", cx: 0.5, cy: 0.5, r: 0.42 });
    addShape(this.player, "circle", { cx: 0.5, cy: 0.5, r: 0.34 });
    this.eyes = addShape(this.player, "g", { class: "eye" });
    this.pupils = addShape(this.player, "g", { class: "pupil" });
    for (const cx of [0.385, 0.615]) {
      addShape(this.eyes, "circle", { cx, cy: 0.46, r: 0.085 });
      addShape(this.pupils, "circle", { cx, cy: 0.46, r: 0.042 });
    }
    this.show(board.start, "");
  }

  /**
   * @param {number} square
   * @returns {{x: number, y: number}}
   */
  cornerOf(square) {
    return { x: square % this.board.width, y: Math.floor(square / this.board.width) };
  }

  /**
   * @param {number} square
   * @returns {string} the CSS transform that puts a piece there
   */
  placeAt(square) {
    const { x, y } = this.cornerOf(square);
    return `translate(${x}px, ${y}px)`;
  }

  /** @private */
  drawGround() {
    const { walls, goals, width } = this.board;
    /** @type {(name: string, squares: Iterable<number>, shape: string) => void} */
    const layer = (name, squares, shape) => {
      const parts = Array.from(squares, (square) => this.cornerOf(square));
      const d = parts.map(({ x, y }) => `M${x} ${y}${shape}`).join("");
      addShape(this.svg, "path", { class: name, d });
    };
    /** @param {number} offset */
    const openWalls = (offset) => [...walls].filter((wall) => !walls.has(wall + offset));
    layer("ground", floorOf(this.board), "h1v1h-1z");
    layer("wall", walls, "h1v1h-1z");
    layer("wall-light", openWalls(-width), "h1v.0625h-1z");
    layer("wall-shade", openWalls(width), "m0 .875h1v.125h-1z");
    layer("goal", goals, "m.325 .5a.175 .175 0 0 0 .35 0a.175 .175 0 0 0 -.35 0");
  }

  /**
   * @param {Position} position
   * @param {string} moves that led there; the player faces the way of the last
   */
  show(position, moves) {
    for (const [square, box] of this.boxes) {
      if (position.boxes.has(square)) continue;
      box.remove();
      this.boxes.delete(square);
    }
    for (const square of position.boxes) {
      if (this.boxes.has(square)) continue;
      const href = this.board.goals.has(square) ? "#placed-box" : "#loose-box";
      const box = addShape(this.boxLayer, "use", { href });
      box.style.transform = this.placeAt(square);
      this.boxes.set(square, box);
    }
    for (const animation of this.svg.getAnimations({ subtree: true })) animation.finish();
    this.player.style.transform = this.placeAt(position.player);
    this.player.classList.toggle("on-goal", this.board.goals.has(position.player));
    const { x, y } = OFFSETS[/** @type {Direction} */ (moves.slice(-1).toLowerCase() || "d")];
    this.eyes.style.transform = `translate(${x * 0.08}px, ${y * 0.09}px)`;
    this.pupils.style.transform = `translate(${x * 0.11}px, ${y * 0.12}px)`;
  }

  /**
   * Lets the pieces glide to where `show` has put them.
   * @param {number} from the player's square before the moves
   * @param {string} moves a walk, and then pushes in one direction
   */
  glide(from, moves) {
    if (!moves || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const way = [from];
    let offset = 0;
    for (const letter of moves.toLowerCase()) {
      const { x, y } = OFFSETS[/** @type {Direction} */ (letter)];
      offset = y * this.board.width + x;
      way.push(way[way.length - 1] + offset);
    }
    /** @type {(piece: Element | undefined, squares: number[]) => void} */
    const move = (piece, squares) => {
      const frames = squares.map((square) => ({ transform: this.placeAt(square) }));
      piece?.animate(frames, Math.min(40 + 35 * moves.length, 500));
    };
    move(this.player, way);
    const firstPush = moves.search(/[LURD]/);
    if (firstPush < 0) return;
    const boxWay = way.map((_, index) => way[Math.max(index, firstPush)] + offset);
    move(this.boxes.get(boxWay[boxWay.length - 1]), boxWay);
  }

  /** @param {number | null} square of the box to outline */
  choose(square) {
    for (const side of ["width", "height"]) {
      this.chosen.setAttribute(side, square === null ? "0" : "0.92");
    }
    this.chosen.style.transform = this.placeAt(square ?? 0);
  }
}
