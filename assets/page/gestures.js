// Keys, the mouse and touch, as what they ask for.
/* exported listenToKeys, listenToPointer */

/** @typedef {"undo" | "restart" | "next" | "previous" | "levels" | "goOn"} Command */

/** @type {Record<string, Direction | undefined>} By the key's place, so WASD suits any layout. */
const MOVE_KEYS = {
  ArrowUp: "u", ArrowLeft: "l", ArrowDown: "d", ArrowRight: "r",
  KeyW: "u", KeyA: "l", KeyS: "d", KeyD: "r",
};

/** @type {Record<string, Command | undefined>} By the key's label, in small letters. */
const COMMAND_KEYS = {
  z: "undo", u: "undo", backspace: "undo", r: "restart", enter: "goOn", l: "levels",
  n: "next", pagedown: "next", p: "previous", pageup: "previous",
};

const SWIPE_PIXELS = 24;

/**
 * @param {(direction: Direction) => void} onMove
 * @param {(command: Command) => void} onCommand
 */
function listenToKeys(onMove, onCommand) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    // A layout without Latin letters has its commands where an English one does.
    const isLatin = /^[ -~]+$/.test(event.key);
    const label = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
    const hasControl = event.ctrlKey || event.metaKey;
    if (hasControl && label !== "z") return;
    if (label === "enter" && document.querySelector("button:focus-visible")) return;
    const direction = hasControl ? undefined : MOVE_KEYS[event.code];
    const command = COMMAND_KEYS[label];
    if (!direction && !command) return;
    event.preventDefault();
    // The game has the keys now, so Enter must not press the button that was last used.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (direction) onMove(direction);
    else if (command) onCommand(command);
  });
}

/**
 * @param {SVGSVGElement} svg
 * @param {(at: PointerEvent) => void} onTap
 * @param {(from: PointerEvent, to: PointerEvent, direction: Direction) => void} onDrag
 */
function listenToPointer(svg, onTap, onDrag) {
  /** @type {PointerEvent | null} */
  let press = null;
  // Chromium would take a quick swipe for a fling, and swallow the next tap to stop that.
  svg.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  svg.addEventListener("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : null;
    if (press) svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointerup", (event) => {
    if (press?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (Math.hypot(x, y) < SWIPE_PIXELS) onTap(press);
    else if (Math.abs(x) > Math.abs(y)) onDrag(press, event, x < 0 ? "l" : "r");
    else onDrag(press, event, y < 0 ? "u" : "d");
    press = null;
  });
}
