// Keys, the mouse and touch, as what they ask for.
/* exported listenToKeys, listenToPointer, listenToWheel, ignoreTapsThroughDialogs */

/**
 * @typedef {"undo" | "restart" | "next" | "previous" | "levels" | "goOn" | "zoomIn" | "zoomOut"} Command
 */

/** @typedef {(factor: number, from: Point, to: Point) => void} OnZoom see `View.zoom` */

/** @type {Record<string, Direction | undefined>} By the key's label, in small letters. */
const MOVE_KEYS = {
  arrowup: "u", arrowleft: "l", arrowdown: "d", arrowright: "r", w: "u", a: "l", s: "d", d: "r",
};

/** @type {Record<string, Command | undefined>} Likewise. */
const COMMAND_KEYS = {
  z: "undo", u: "undo", backspace: "undo", r: "restart", enter: "goOn", l: "levels",
  n: "next", pagedown: "next", p: "previous", pageup: "previous",
  "+": "zoomIn", "=": "zoomIn", "-": "zoomOut",
};

const SWIPE_PIXELS = 24;
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** @type {(event: MouseEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * A key does what its label says, so the help holds for every layout. One whose label means
 * nothing here moves as the key in its place does on an English keyboard.
 * @param {(direction: Direction) => void} onMove
 * @param {(command: Command) => void} onCommand
 */
function listenToKeys(onMove, onCommand) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const englishLabel = event.code.replace("Key", "").toLowerCase();
    const isLatin = /^[ -~]+$/.test(event.key);
    const label = isLatin ? event.key.toLowerCase() : englishLabel;
    if ((event.ctrlKey || event.metaKey) && label !== "z") return;
    if (label === "enter" && document.querySelector("button:focus-visible")) return;
    const command = COMMAND_KEYS[label];
    const direction = MOVE_KEYS[label] ?? MOVE_KEYS[englishLabel];
    if (!command && !direction) return;
    event.preventDefault();
    // The game has the keys now, so Enter must not press the button that was last used.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (command) onCommand(command);
    else if (direction) onMove(direction);
  });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Direction | null} null where the way is too short for a swipe
 */
function swipeOf(from, to) {
  if (distance(from, to) < SWIPE_PIXELS) return null;
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x < from.x ? "l" : "r";
  return to.y < from.y ? "u" : "d";
}

/**
 * One finger or the mouse plays. Two fingers zoom and pan, and never make a move.
 * @param {SVGSVGElement} svg
 * @param {(from: PointerEvent, to: PointerEvent, swipe: Direction | null) => void} onRelease
 * @param {OnZoom} onZoom
 */
function listenToPointer(svg, onRelease, onZoom) {
  /** @type {PointerEvent | null} */
  let press = null;
  /** @type {Map<number, Point>} Where each pointer that is down was last seen. */
  const down = new Map();
  // Chromium would take a quick swipe for a fling, and swallow the next tap to stop that.
  svg.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, pointOf(event));
    press = down.size === 1 ? event : null;
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), pointOf(event)];
    if (!from) return;
    down.set(event.pointerId, to);
    if (down.size !== 2) return;
    const [other] = [...down.values()].filter((point) => point !== to);
    /** @param {Point} point */
    const halfway = (point) => ({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
    const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    onZoom(factor, halfway(from), halfway(to));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    svg.addEventListener(type, (event) => {
      down.delete(event.pointerId);
      if (press?.pointerId !== event.pointerId) return;
      if (type === "pointerup") onRelease(press, event, swipeOf(pointOf(press), pointOf(event)));
      press = null;
    });
  }
}

/**
 * The wheel pans. With Ctrl it zooms, which is also how browsers report a pinch on a touchpad.
 * @param {SVGSVGElement} svg
 * @param {OnZoom} onZoom
 */
function listenToWheel(svg, onZoom) {
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.preventDefault();
    const at = pointOf(event);
    if (event.ctrlKey) onZoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), at, at);
    else onZoom(1, at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
  };
  svg.addEventListener("wheel", onWheel, { passive: false });
}

/** The first tap of a double tap may close a dialog. The second must not hit what was under it. */
function ignoreTapsThroughDialogs() {
  let lastInDialog = { x: 0, y: 0, time: -Infinity };
  let isSecondTap = false;
  /** @param {Event} event */
  const isInDialog = (event) => event.target instanceof Element && event.target.closest("dialog");
  /** @param {PointerEvent} event */
  const onPress = (event) => {
    isSecondTap =
      !isInDialog(event) &&
      event.timeStamp - lastInDialog.time < DOUBLE_TAP_MS &&
      distance(pointOf(event), lastInDialog) < DOUBLE_TAP_PIXELS;
    if (isSecondTap) event.stopPropagation();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const isByKey = event.detail === 0;
    if (isByKey) return;
    if (isInDialog(event)) lastInDialog = { ...pointOf(event), time: event.timeStamp };
    else if (isSecondTap) event.stopPropagation();
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
