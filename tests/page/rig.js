// A page that the real program wrote, open in the real browser that PAGE_BROWSER names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSERS, eventually } from "./browsers.js";

/** @typedef {{width: number, height: number, isPhone?: boolean, isDark?: boolean}} Device */
/** @typedef {[number, number]} Spot on the screen */

/** @type {Device} */
export const DESKTOP = { width: 1100, height: 720 };
/** @type {Device} */
export const PHONE = { width: 360, height: 700, isPhone: true };

export const [ENTER, ESCAPE] = ["\uE006", "\uE00C"];
const CONTROL = "\uE009";
/** @type {Record<string, string>} */
const ARROWS = { l: "\uE012", u: "\uE013", r: "\uE014", d: "\uE015" };

const browserName = String(process.env.PAGE_BROWSER);
const home = mkdtempSync(join(tmpdir(), "sokoscope-page-"));
export const browser = await BROWSERS[browserName](home);
after(async () => {
  await browser.close();
  rmSync(home, { recursive: true, maxRetries: 10 });
});
await browser.send("SetWindowRect", { width: 1200, height: 950 });

/** Runs before the page's own script, and notes what a test cannot ask for afterwards. */
function observe() {
  const seen = { faults: /** @type {string[]} */ ([]), copied: "", fileName: "", file: new Blob() };
  Object.assign(window, { seen });
  addEventListener("error", (event) => seen.faults.push(event.message));
  addEventListener("securitypolicyviolation", (event) => seen.faults.push(event.blockedURI));
  addEventListener("copy", (event) => (seen.copied = event.clipboardData?.getData("text/plain") ?? ""));
}

/** For a browser that would ask where to put a download. */
function catchDownloads() {
  const { seen } = /** @type {any} */ (window);
  URL.createObjectURL = (file) => ((seen.file = file), "");
  HTMLAnchorElement.prototype.click = function () {
    seen.fileName = this.download;
  };
}

/**
 * Runs in the page.
 * @returns {string[]} each piece, hole and shut door, as "$ row,column" and a box's letter, sorted
 */
export function drawnPieces() {
  const symbols = Object.entries({
    "$": ".is-loose-box, .is-loose-label",
    "*": ".is-placed-box, .is-placed-label",
    "@": ".player:not(.on-goal)",
    "+": ".player.on-goal",
    "O": ".is-hole:not(.gone)",
    "D": ".is-door:not(.gone)",
  });
  const pieces = symbols.flatMap(([symbol, selector]) =>
    Array.from(document.querySelectorAll(`#board :is(${selector})`), (shape) => {
      const { e: column, f: row } = new DOMMatrix(/** @type {SVGElement} */ (shape).style.transform);
      return `${symbol} ${row},${column}${symbol === "D" ? "" : shape.firstElementChild?.textContent}`;
    }),
  );
  return pieces.sort();
}

export class Rig {
  /**
   * Opens the page of `pack`. The test fails on a script error, and on any use of the network.
   * @param {import("node:test").TestContext} test
   * @param {string} pack the text of pack.sok
   * @param {Device} device
   */
  static async open(test, pack, device = DESKTOP) {
    const rig = new Rig(device);
    test.after(async () => {
      const faults = await rig.seen("faults");
      await rig.evaluate("() => { try { localStorage.clear(); } catch {} }");
      assert.deepEqual(faults, []);
    });
    await rig.load(pack);
    return rig;
  }

  /** @param {Device} device */
  constructor(device) {
    this.device = device;
    this.folder = mkdtempSync(join(home, "test-"));
    /** A script that runs first at each load. */
    this.setUp = "";
  }

  /**
   * No window is as small as a phone, and no driver switches media features in every browser. So
   * the page is shown in a frame of the device's size, with its media queries answered beforehand.
   * @param {string} pack
   * @param {string} name of the page's file
   */
  async load(pack, name = "play.html") {
    this.write("pack.sok", pack);
    assert.equal(this.run("convert", "pack.sok", "-o", "export.html").status, 0);
    const { width, height, isPhone, isDark } = this.device;
    const features = {
      "pointer: coarse": isPhone,
      "pointer: fine": !isPhone,
      "prefers-color-scheme: dark": isDark,
      "prefers-reduced-motion: reduce": true,
    };
    let html = this.read("export.html");
    for (const [feature, holds] of Object.entries(features)) {
      html = html.replaceAll(`(${feature})`, holds ? "(min-width: 0px)" : "(max-width: 0px)");
    }
    const first = `(${observe})(); ${browser.downloads ? "" : `(${catchDownloads})();`} ${this.setUp}`;
    this.write(name, html.replace("<title>", () => `<script>${first}</script><title>`));
    this.write("frame.html", `<body style="margin: 0; background: gray">
      <iframe src="${name}" width="${width}" height="${height}" style="border: 0"></iframe>`);
    await this.reload(name);
  }

  async reload(name = "play.html") {
    const isFramed = this.device !== DESKTOP;
    const url = pathToFileURL(join(this.folder, isFramed ? "frame.html" : name)).href;
    await browser.send("Navigate", { url });
    if (!isFramed) return;
    await browser.send("SwitchToFrame", { id: 0 });
    await this.click("#level-title");
  }

  /** @param {() => Promise<void>} play what to do there, before that tab is closed */
  async inAnotherTab(play) {
    const first = await browser.send("GetWindowHandle");
    const { handle } = await browser.send("NewWindow", { type: "tab" });
    await browser.send("SwitchToWindow", { handle });
    await this.reload();
    await play();
    await browser.send("CloseWindow");
    await browser.send("SwitchToWindow", { handle: first });
  }

  /** @type {(name: string, text: string) => void} */
  write = (name, text) => writeFileSync(join(this.folder, name), text);

  /** @param {string} name */
  read = (name) => readFileSync(join(this.folder, name), "utf8");

  /** @param {string[]} words */
  run(...words) {
    const env = { ...process.env, XDG_DATA_HOME: this.folder, XDG_STATE_HOME: this.folder };
    return spawnSync(String(process.env.SOKOSCOPE), words, { cwd: this.folder, encoding: "utf8", env });
  }

  /** @param {string[]} words */
  json = (...words) => JSON.parse(this.run(...words, "--format", "json").stdout);

  /**
   * @param {((...values: any[]) => unknown) | string} code a function, which runs in the page
   * @param {unknown[]} values
   */
  evaluate(code, ...values) {
    return browser.send("ExecuteScript", { script: `return (${code})(...arguments)`, args: values });
  }

  /** @param {string} name of a thing that `observe` notes */
  seen = (name) => this.evaluate(`() => window.seen.${name}`);

  /** @param {string} keys as they are typed, one after the other */
  async type(keys, held = "") {
    /** @type {(type: string, values: string) => object[]} */
    const each = (type, values) => [...values].map((value) => ({ type, value }));
    const taps = [...keys].flatMap((key) => [...each("keyDown", key), ...each("keyUp", key)]);
    const actions = [...each("keyDown", held), ...taps, ...each("keyUp", held)];
    await browser.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** @param {string} keys `lurd` for the arrows; capitals stand for the keys of those letters */
  press = (keys) => this.type([...keys].map((key) => ARROWS[key] ?? key.toLowerCase()).join(""));

  /** @param {Spot[][]} paths for each finger, or for the mouse: from its press to its release */
  async drag(...paths) {
    const pointerType = this.device.isPhone && browser.hasTouch ? "touch" : "mouse";
    const actions = paths.map((path, index) => {
      const [start, ...rest] = path.map(([x, y]) => ({
        type: "pointerMove", duration: 0, origin: "viewport", x: Math.round(x), y: Math.round(y),
      }));
      const steps = [start, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return { type: "pointer", id: pointerType + index, parameters: { pointerType }, actions: steps };
    });
    await browser.send("PerformActions", { actions });
    await this.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** @param {Spot} spot */
  tap = (spot) => this.drag([spot]);

  /** @param {string} selector */
  click = async (selector) => this.tap(await this.middleOf(selector));

  /** @type {(selector: string) => Promise<Spot>} */
  middleOf = (selector) =>
    this.evaluate((wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);

  /** @type {(selector: string) => Promise<string[]>} the texts of those that can be seen */
  texts = (selector) =>
    this.evaluate((wanted) => {
      const shown = [...document.querySelectorAll(wanted)].filter((each) => each.getClientRects().length);
      return shown.map((each) => each.textContent);
    }, selector);

  /** @param {string} id */
  text = async (id) => (await this.texts(`#${id}`)).join("");

  /** @returns {Promise<string[]>} see `drawnPieces` */
  pieces = () => this.evaluate(drawnPieces);

  /** @type {(row: number, column: number) => Promise<Spot>} the middle of that cell */
  pointAt = (row, column) =>
    this.evaluate((y, x) => {
      const svg = /** @type {SVGSVGElement} */ (document.querySelector("svg#board"));
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(svg.getScreenCTM() ?? undefined);
      return [point.x, point.y];
    }, row, column);

  /** @returns {Promise<number>} in pixels */
  cellSize = async () => (await this.pointAt(0, 1))[0] - (await this.pointAt(0, 0))[0];

  /** Presses Ctrl+C, and keeps what that copies as copied.way. */
  async copy() {
    await this.type("c", CONTROL);
    this.write("copied.way", await this.seen("copied"));
  }

  /**
   * @param {string} tester
   * @returns {Promise<string>} the name of the file, which is then in the folder
   */
  async save(tester) {
    if (!(await this.text("save-title"))) await this.click("#open-save");
    await this.evaluate((name) => {
      const field = /** @type {HTMLInputElement} */ (document.getElementById("tester"));
      field.value = name;
      field.focus();
    }, tester);
    await this.type(ENTER);
    const [name, text] = await eventually(() => this.takeDownload());
    this.write(name, text);
    return name;
  }

  /** @private */
  async takeDownload() {
    if (!browser.downloads) return [await this.seen("fileName"), await this.seen("file.text()")];
    const names = readdirSync(browser.downloads);
    assert.match(names.join("/"), /^[^/]*\.sok$/, "one finished download");
    const path = join(browser.downloads, names[0]);
    const text = readFileSync(path, "utf8");
    assert.ok(text);
    rmSync(path);
    return [names[0], text];
  }

  /** @param {string} name */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    const picture = await browser.send("TakeScreenshot", { full: false });
    writeFileSync(join(folder, `${browserName}-${name}.png`), picture, "base64");
  }
}

/**
 * @param {string[]} rows
 * @returns {string[]} as `Rig.pieces` gives them
 */
export function piecesOf(rows) {
  return rows
    .flatMap((row, y) => [...row.matchAll(/[$*@+]/g)].map((at) => `${at[0]} ${y},${at.index}`))
    .sort();
}
