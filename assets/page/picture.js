// A board as SVG, in which one cell is one unit.
/* exported Picture */

const SINKING_MS = 160;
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
   * @param {LabelMark[]} labels
   */
  constructor(svg, board, labels = []) {
    this.svg = svg;
    this.board = board;
    this.labels = new Map(labels.map((mark) => [mark.name, mark]));
    svg.replaceChildren();
    svg.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    this.drawGround();
    this.addTiles("ice", board.ice);
    this.addTiles("hazard", board.hazards);
    this.holes = this.addTiles("hole", board.start.holes);
    this.addTiles("exit", board.exits);
    this.plates = this.addTiles("plate", board.plates);
    this.addTiles("doorway", board.doors);
    this.doors = this.addTiles("door", board.doors);
    this.addTiles("ring", new Map([...board.goals].filter(([, label]) => label)));
    const plainGoals = [...board.goals.keys()].filter((goal) => !board.goals.get(goal));
    this.addLayer("goal", plainGoals, "m.325 .5a.175 .175 0 0 0 .35 0a.175 .175 0 0 0 -.35 0");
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

  /**
   * @private
   * @param {Element} parent
   * @param {string} name of the art in the page's `defs`
   * @param {number} square
   * @param {string} label
   */
  addTile(parent, name, square, label = "") {
    const tile = addShape(parent, "g", { class: `tile is-${name}` });
    tile.style.transform = this.placeAt(square);
    const art = addShape(tile, "g", {});
    addShape(art, "use", { href: `#${name}` });
    const mark = this.labels.get(label);
    if (!mark) return tile;
    tile.style.color = mark.colour;
    addShape(art, "text", { class: mark.isBright ? "on-bright" : "", x: 50, y: 50 }).textContent = mark.letter;
    return tile;
  }

  /**
   * @private
   * @param {string} name
   * @param {Set<number> | Labelled} squares
   * @returns {Map<number, SVGElement>}
   */
  addTiles(name, squares) {
    const labels = squares instanceof Map ? squares : null;
    return new Map(Array.from(squares.keys(), (at) => [at, this.addTile(this.svg, name, at, labels?.get(at))]));
  }

  /**
   * @private
   * @param {number} square
   * @param {string} label
   */
  addBox(square, label) {
    const goal = this.board.goals.get(square);
    const name = `${goal === label ? "placed" : "loose"}-${label ? "label" : "box"}`;
    const box = this.addTile(this.boxLayer, name, square, label);
    if (goal !== undefined && goal !== label) {
      this.addTile(box, "ring", 0, goal).style.transform = "translate(.3px, .3px) scale(.72)";
    }
    const plate = this.board.plates.get(square);
    if (plate) this.addTile(box, "plate", 0, plate).style.transform = "translate(-.3px, .3px) scale(.6)";
    box.dataset.label = label;
    return box;
  }

  /**
   * @private
   * @param {string} name
   * @param {Iterable<number>} squares
   * @param {string} shape a path from the corner of each
   */
  addLayer(name, squares, shape) {
    const corners = Array.from(squares, (square) => this.cornerOf(square));
    addShape(this.svg, "path", { class: name, d: corners.map(({ x, y }) => `M${x} ${y}${shape}`).join("") });
  }

  /** @private */
  drawGround() {
    const { walls, width, height, rules } = this.board;
    /** @param {number} offset */
    const openWalls = (offset) => [...walls].filter((wall) => !walls.has(wall + offset));
    this.addLayer("ground", floorOf(this.board), "h1v1h-1z");
    this.addLayer("wall", walls, "h1v1h-1z");
    this.addLayer("wall-light", openWalls(-width), "h1v.0625h-1z");
    this.addLayer("wall-shade", openWalls(width), "m0 .875h1v.125h-1z");
    if (rules.edge === "wall") addShape(this.svg, "rect", { class: "rim", width, height });
  }

  /**
   * @param {Position} position
   * @param {string} moves that led there; the player faces the way of the last
   */
  show(position, moves) {
    for (const [square, box] of this.boxes) {
      if (position.boxes.get(square) === box.dataset.label) continue;
      box.remove();
      this.boxes.delete(square);
    }
    for (const [square, label] of position.boxes) {
      if (!this.boxes.has(square)) this.boxes.set(square, this.addBox(square, label));
    }
    for (const animation of this.svg.getAnimations({ subtree: true })) animation.finish();
    for (const [square, hole] of this.holes) hole.classList.toggle("gone", !position.holes.has(square));
    for (const [square, door] of this.doors) door.classList.toggle("gone", !isShut(this.board, position, square));
    for (const [square, plate] of this.plates) {
      plate.classList.toggle("pressed", square === position.player || position.boxes.has(square));
    }
    this.player.style.transform = this.placeAt(position.player);
    this.player.classList.toggle("on-goal", this.board.goals.has(position.player));
    const { x, y } = OFFSETS[/** @type {Direction} */ (moves.slice(-1).toLowerCase() || "d")];
    this.eyes.style.transform = `translate(${x * 0.08}px, ${y * 0.09}px)`;
    this.pupils.style.transform = `translate(${x * 0.11}px, ${y * 0.12}px)`;
  }

  /**
   * Lets the pieces glide to where `show` has put them.
   * @param {Position} position before the moves; they are made on it
   * @param {string} moves
   */
  glide(position, moves) {
    if (!moves || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const walk = [position.player];
    /** @type {{label: string, way: number[], sinks: boolean}[]} Each has a square for each of `walk`. */
    const pushed = [];
    let cells = 0;
    for (const letter of moves.toLowerCase()) {
      const before = copyOf(position);
      const { boxes = [] } = step(this.board, position, /** @type {Direction} */ (letter)) ?? {};
      for (const { way } of pushed) way.push(way[way.length - 1]);
      for (const { from, to } of boxes) {
        let box = pushed.find(({ way, sinks }) => !sinks && way[walk.length - 1] === from);
        if (!box) pushed.push((box = { label: before.boxes.get(from) ?? "", way: walk.map(() => from), sinks: false }));
        box.way[walk.length] = to;
        box.sinks = before.holes.has(to);
      }
      walk.push(position.player);
      const { from, to } = boxes[0] ?? { from: before.player, to: position.player };
      cells += Math.abs(to - from) / ("ud".includes(letter) ? this.board.width : 1);
    }
    const time = Math.min(40 + 35 * cells, 500);
    /** @type {(piece: Element | undefined, squares: number[]) => unknown} */
    const move = (piece, squares) => piece?.animate(squares.map((at) => ({ transform: this.placeAt(at) })), time);
    move(this.player, walk);
    for (const { label, way, sinks } of pushed) {
      const end = way[way.length - 1];
      const box = sinks ? this.addBox(end, label) : this.boxes.get(end);
      move(box, way);
      if (!sinks || !box) continue;
      const timing = { delay: time, duration: SINKING_MS, fill: /** @type {const} */ ("both") };
      box.firstElementChild?.animate({ transform: ["scale(1)", "scale(0)"] }, timing).finished.then(() => box.remove());
      this.holes.get(end)?.animate({ opacity: [1, 1] }, time + SINKING_MS);
    }
  }

  /** @param {number | null} square of the box to outline */
  choose(square) {
    for (const side of ["width", "height"]) {
      this.chosen.setAttribute(side, square === null ? "0" : "0.92");
    }
    this.chosen.style.transform = this.placeAt(square ?? 0);
  }
}
