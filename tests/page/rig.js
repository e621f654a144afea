// A page that the real program wrote, open in a real browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** @type {Record<string, string>} */
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export class Rig {
  /**
   * Opens the page of `pack`. The test fails on a script error, and on any use of the network.
   * @param {import("node:test").TestContext} test
   * @param {string} pack the text of pack.sok
   * @param {Device} device
   */
  static async open(test, pack, device = {}) {
    const context = await browser.newContext({
      permissions: ["clipboard-read"],
      reducedMotion: "reduce",
      offline: true,
      ...device,
    });
    context.setDefaultTimeout(120_000);
    const rig = new Rig(await context.newPage());
    /** @type {string[]} */
    const faults = [];
    rig.page.on("pageerror", (error) => faults.push(error.message));
    rig.page.on("console", (message) => faults.push(message.text()));
    rig.page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(request.url());
    });
    test.after(async () => {
      await context.close();
      rmSync(rig.folder, { recursive: true });
      assert.deepEqual(faults, []);
    });
    await rig.load(pack);
    return rig;
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.folder = mkdtempSync(join(tmpdir(), "sokoscope-page-"));
  }

  /** @param {string} pack */
  async load(pack) {
    this.write("pack.sok", pack);
    assert.equal(this.run("convert", "pack.sok", "-o", "play.html").status, 0);
    await this.page.goto(pathToFileURL(join(this.folder, "play.html")).href);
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

  /** @param {string} keys `lurd` for the arrows; capitals stand for the keys of those letters */
  async press(keys) {
    for (const key of keys) await this.page.keyboard.press(ARROWS[key] ?? key.toLowerCase());
  }

  /** @param {string} id */
  text = (id) => this.page.locator(`#${id}`).textContent();

  /** @returns {Promise<string[]>} each piece that is drawn, as "$ row,column", sorted */
  pieces() {
    return this.page.locator("#board use, #board .player").evaluateAll((shapes) =>
      shapes
        .map((shape) => {
          const { e: column, f: row } = new DOMMatrix(shape.style.transform);
          const box = shape.getAttribute("href") === "#placed-box" ? "*" : "$";
          const player = shape.classList.contains("on-goal") ? "+" : "@";
          return `${shape.tagName === "use" ? box : player} ${row},${column}`;
        })
        .sort(),
    );
  }

  /**
   * @param {number} row
   * @param {number} column
   * @returns {Promise<[number, number]>} the middle of the cell on the screen
   */
  pointAt(row, column) {
    return this.page.locator("#board").evaluate((svg, cell) => {
      const matrix = /** @type {SVGSVGElement} */ (svg).getScreenCTM() ?? undefined;
      const { x, y } = new DOMPoint(cell.column + 0.5, cell.row + 0.5).matrixTransform(matrix);
      return /** @type {[number, number]} */ ([x, y]);
    }, { row, column });
  }

  /** Presses Ctrl+C, and keeps what that copies as copied.way. */
  async copy() {
    await this.page.keyboard.press("Control+c");
    this.write("copied.way", await this.page.evaluate(() => navigator.clipboard.readText()));
  }

  /**
   * @param {string} tester
   * @returns {Promise<string>} the name of the file, which is then in the folder
   */
  async save(tester) {
    await this.page.locator("#open-save").click();
    await this.page.getByLabel("Your name").fill(tester);
    const arrival = this.page.waitForEvent("download");
    await this.page.keyboard.press("Enter");
    const download = await arrival;
    await download.saveAs(join(this.folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }

  /** @param {string} name */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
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
