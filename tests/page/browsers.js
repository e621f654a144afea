// Starts one of the system's browsers, with its own use of the network turned off, and steers it
// by WebDriver commands: https://www.w3.org/TR/webdriver2/
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Each command by its name in Firefox, with its request in the others. */
const COMMANDS = {
  Navigate: "POST /url",
  ExecuteScript: "POST /execute/sync",
  PerformActions: "POST /actions",
  TakeScreenshot: "GET /screenshot",
  SetWindowRect: "POST /window/rect",
  SwitchToFrame: "POST /frame",
  NewWindow: "POST /window/new",
  GetWindowHandle: "GET /window",
  SwitchToWindow: "POST /window",
  CloseWindow: "DELETE /window",
};

/**
 * @typedef {object} Browser
 * @property {(command: keyof COMMANDS, parameters?: object) => Promise<any>} send
 * @property {() => Promise<void>} close
 * @property {boolean} hasTouch
 * @property {string | null} downloads the folder; null where the browser would ask for one
 */

const PATIENCE_MS = 30_000;
const HOST = "127.0.0.1";

// A signal would skip the "exit" handlers, which end the browser.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/**
 * @template T
 * @param {() => T | Promise<T>} attempt
 * @returns {Promise<T>} its first result that is not an exception
 */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * @param {string} home for all that the program writes
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<() => Promise<void>>} ends it, and all that it started
 */
async function launch(home, program, ...words) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: "C.UTF-8", // or a download cannot have a name such as Zoë
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", // lets Firefox be told of no server for its settings
  };
  const child = spawn(program, words, { env, stdio: "ignore", detached: true });
  await once(child, "spawn");
  const end = () => child.exitCode ?? child.signalCode ?? process.kill(-Number(child.pid));
  process.on("exit", end);
  const exit = once(child, "exit");
  return async () => {
    end();
    await exit;
  };
}

/**
 * @param {string} home
 * @param {[string, ...string[]]} driver
 * @param {object} capabilities
 * @returns {Promise<Pick<Browser, "send" | "close">>}
 */
async function startDriver(home, driver, capabilities) {
  const port = await freePort();
  const stop = await launch(home, ...driver, `--port=${port}`);
  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  const request = async (method, path, body = {}) => {
    const init = { method, body: method === "POST" ? JSON.stringify(body) : null };
    const response = await fetch(`http://${HOST}:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => request("GET", "/status"));
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  return {
    send(command, parameters) {
      const [method, path] = COMMANDS[command].split(" ");
      return request(method, `/session/${sessionId}${path}`, parameters);
    },
    close: () => request("DELETE", `/session/${sessionId}`).finally(stop),
  };
}

/** @type {(home: string) => Promise<Browser>} */
async function startChromium(home) {
  const downloads = join(home, "downloads");
  const options = {
    args: [
      "--headless", "--disable-gpu", "--disable-quic", "--disable-background-networking",
      "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
      "--remote-debugging-pipe", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    prefs: { "download.default_directory": downloads },
  };
  const driver = await startDriver(home, ["chromedriver"], { "goog:chromeOptions": options });
  return { ...driver, hasTouch: true, downloads };
}

/** @type {(home: string) => Promise<Browser>} */
async function startWebKit(home) {
  const command = /** @type {[string, ...string[]]} */ ([
    "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver",
  ]);
  return { ...(await startDriver(home, command, {})), hasTouch: false, downloads: null };
}

/**
 * Debian has no geckodriver, so this speaks to Firefox as that does: each message is JSON, after
 * its length and a colon.
 * @type {(home: string) => Promise<Browser>}
 */
async function startFirefox(home) {
  const [port, profile, downloads] = [await freePort(), join(home, "profile"), join(home, "downloads")];
  const preferences = {
    "marionette.port": port,
    "network.dns.disabled": true,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  for (const folder of [profile, downloads]) mkdirSync(folder);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const stop = await launch(home, "firefox-esr", "--headless", "--offline", "--marionette", "--profile", profile);
  const socket = await eventually(async () => {
    const opened = connect(port, HOST);
    await once(opened, "connect");
    return opened;
  });
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  const receive = async () => {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + parseInt(unread.toString("ascii", 0, start));
      if (end <= unread.length) {
        const message = JSON.parse(unread.toString("utf8", start, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  };
  /** @type {(command: string, parameters?: object) => Promise<any>} */
  const send = async (command, parameters = {}) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.error}: ${error.message}`);
    return result && "value" in result ? result.value : result;
  };
  await receive(); // its greeting
  await send("NewSession");
  const close = () => {
    socket.destroy();
    return stop();
  };
  return { send, close, hasTouch: true, downloads };
}

/** @type {Record<string, (home: string) => Promise<Browser>>} */
export const BROWSERS = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };
