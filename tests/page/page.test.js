import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, Rig, piecesOf } from "./rig.js";

const CORRIDOR = "########\n#@ $ . #\n########\nTitle: Corridor\n";
const ROOM = "#######\n#@    #\n#  $  #\n#    .#\n#######\nTitle: Room\n";
const PACK = `Title: Trial\n\n${CORRIDOR}\n${ROOM}`;

/**
 * @param {number} seed
 * @returns {(count: number) => number} whole numbers below `count`
 */
function randomFrom(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

/**
 * Small and crowded, often with gaps in the border, so that every kind of move is met.
 * @param {(count: number) => number} random
 */
function randomBoard(random) {
  const [width, height] = [4 + random(4), 3 + random(3)];
  const cells = Array.from({ length: width * height }, () => "----#"[random(5)]);
  const free = [...cells.keys()];
  const pieces = ["@$.", "@$.", "+$", "@*", "@$$..", "@$*.", "@$$$...", "@$..", "@$$."][random(9)];
  for (const piece of `##${pieces}`) cells[free.splice(random(free.length), 1)[0]] = piece;
  return cells.join("").replace(new RegExp(`.{${width}}`, "g"), "$&\n");
}

test("the rules are those of the program, on random moves", async (t) => {
  const random = randomFrom(7);
  const boards = Array.from({ length: 60 }, () => randomBoard(random));
  boards.push(...Array.from({ length: 6 }, () => "#####\n#@$.#\n#-*-#\n#####\n"));
  const rig = await Rig.open(t, boards.map((board, at) => `${board}Title: No ${at}\n`).join("\n"));
  const { levels } = rig.json("info", "pack.sok");
  assert.ok(levels.length > 50);
  const met = { wins: 0, pushes: 0, blocked: 0 };
  for (const { level, board } of levels) {
    assert.deepEqual(await rig.pieces(), piecesOf(board), `level ${level}`);
    const run = () => "lurd"[random(4)].repeat(1 + random(2));
    const wanted = Array.from({ length: 1 + random(200) }, run).join("");
    // The page takes no move after a win. Keys are sent from within, which is much quicker.
    const moves = await rig.page.evaluate((letters) => {
      /** @type {Record<string, string>} */
      const codes = { l: "KeyA", u: "KeyW", r: "KeyD", d: "KeyS" };
      let sent = "";
      for (const letter of letters) {
        if (!document.getElementById("won")?.hidden) break;
        dispatchEvent(new KeyboardEvent("keydown", { code: codes[letter] }));
        sent += letter;
      }
      return sent;
    }, wanted);
    const where = `level ${level} after ${moves}`;
    const truth = rig.json("replay", "pack.sok", "--level", `${level}`, "--skip-blocked", "--moves", moves);
    assert.deepEqual(await rig.pieces(), piecesOf(truth.board), where);
    assert.equal(await rig.page.locator("#won").isVisible(), truth.status === "solved", where);
    const counts = (await rig.text("counts"))?.match(/\d+/g)?.map(Number);
    assert.deepEqual(counts, [truth.moves, truth.pushes], where);
    met.wins += Number(truth.status === "solved");
    met.pushes += truth.pushes;
    met.blocked += truth.skipped;
    await rig.press("N");
  }
  assert.ok(met.wins >= 3 && met.pushes >= 50 && met.blocked >= 500, JSON.stringify(met));
});

test("keys move, undo and restart, and Ctrl+C copies a replay", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("rDZ");
  assert.deepEqual(await rig.pieces(), ["$ 1,3", "@ 1,2"]);
  await rig.press("R");
  assert.deepEqual(await rig.pieces(), ["$ 1,3", "@ 1,1"]);
  await rig.press("Z");
  await rig.copy();
  assert.deepEqual(rig.json("replay", "copied.way").board[1], "# @$ . #");
  await rig.press("rrr");
  await rig.copy();
  assert.deepEqual(rig.json("info", "copied.way").levels[0].solutions, ["rRR"]);
  await rig.page.keyboard.press("Enter");
  assert.equal(await rig.text("level-title"), "2. Room");
});

test("every attempt comes back in one file, which fails no check", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("rRrrZZrRrlrrNrrdZ");
  const file = await rig.save("Zoë's solution: #1");
  assert.equal(file, "Trial-Zoë-s-solution-1-attempts.sok");
  /** @type {{levels: {lists: {title: string, moves: string}[]}[]}} */
  const { levels } = rig.json("info", "pack.sok", file);
  assert.deepEqual(
    levels.map(({ lists }) => lists.map((list) => `${list.title.replace(/, begun.*/, "")}: ${list.moves}`)),
    [
      ["Attempt 1: r", "Attempt 2: r", "Attempt 2, undone 1: rR", "Attempt 3: rlrR"],
      ["Attempt 1: rr", "Attempt 1, undone 1: rrD"],
    ],
  );
  assert.match(rig.read(file), /^Tester: Zoë's solution: #1$/m);
  for (const paths of [[file], ["pack.sok", file], ["."]]) {
    const { status, stdout, stderr } = rig.run("check", "--strict", ...paths);
    assert.deepEqual([status, stderr], [0, ""], stdout);
    assert.match(stdout, /2 levels/);
  }
});

test("progress outlasts a reload, and a new page keeps that of unchanged boards", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("rrrNrr");
  await rig.page.reload();
  assert.deepEqual(await rig.pieces(), ["$ 2,3", "@ 1,3"]);
  await rig.press("Z");
  assert.deepEqual(await rig.pieces(), ["$ 2,3", "@ 1,2"]);
  await rig.load(`Title: Trial\n\n${ROOM.replace("#@ ", "#@#")}\n${CORRIDOR}`);
  await rig.press("L");
  assert.deepEqual(await rig.page.locator(".state").allTextContents(), ["Not played", "✓ 3 moves"]);
  await rig.page.getByRole("button", { name: "2. Corridor" }).click();
  assert.equal(await rig.text("won-text"), "Solved in 3 moves");
});

test("without storage it plays, saves, and says that it will forget", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw 0; } })");
  await rig.page.reload();
  await rig.press("rNP");
  assert.match(String(await rig.text("message")), /does not keep your progress/);
  assert.match(rig.read(await rig.save("Ann")), /UTC\nr\n/);
});

test("the mouse walks, pushes and drags, and one undo takes back the gesture", async (t) => {
  const rig = await Rig.open(t, ROOM);
  const { mouse } = rig.page;
  await mouse.click(...(await rig.pointAt(2, 2)));
  await mouse.click(...(await rig.pointAt(2, 3)));
  assert.deepEqual(await rig.pieces(), ["$ 2,4", "@ 2,3"]);
  await mouse.move(...(await rig.pointAt(2, 4)));
  await mouse.down();
  await mouse.move(...(await rig.pointAt(2, 2)));
  await mouse.up();
  assert.deepEqual(await rig.pieces(), ["$ 2,2", "@ 2,3"]);
  await rig.page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await rig.pieces(), ["$ 2,4", "@ 2,3"]);
});

test("a phone plays by taps, swipes and buttons", async (t) => {
  const rig = await Rig.open(t, ROOM, PHONE);
  await rig.page.touchscreen.tap(...(await rig.pointAt(2, 3)));
  await rig.page.touchscreen.tap(...(await rig.pointAt(2, 5)));
  assert.deepEqual(await rig.pieces(), ["$ 2,5", "@ 2,4"]);
  const touch = await rig.page.context().newCDPSession(rig.page);
  const [x, y] = await rig.pointAt(3, 1);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - 70 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await rig.page.getByRole("button", { name: "Right" }).tap();
  await rig.page.getByRole("button", { name: "Down" }).tap();
  await rig.page.getByText("Every level is solved").waitFor();
});

test("titles stay text, and no solution or note is in the page", async (t) => {
  const title = `</script><!-- <img src=x onerror="console.log(1)"> &amp; /* pack */ /* script */`;
  const level = CORRIDOR.replace("Corridor", title);
  const rig = await Rig.open(t, `Title: ${title}\n\n${level}Hint: secret\n\nSolution\nrlrRR\n`);
  assert.equal(await rig.page.title(), title);
  assert.equal(await rig.text("level-title"), `1. ${title}`);
  assert.doesNotMatch(rig.read("play.html"), /rlrRR|secret/);
  assert.ok(rig.read("play.html").length < 50_000);
  await rig.press("r");
  assert.equal(rig.json("info", await rig.save("Ann")).levels[0].title, title);
  await rig.press("L");
  assert.equal(await rig.page.locator("img").count(), 0);
});

/** @type {Record<string, import("./rig.js").Device>} */
const DEVICES = {
  desktop: { viewport: { width: 1100, height: 720 } },
  phone: PHONE,
  "small-phone": { ...PHONE, viewport: { width: 320, height: 560 } },
  "turned-phone": { ...PHONE, viewport: { width: 740, height: 340 } },
};

for (const [name, device] of Object.entries(DEVICES)) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`everything fits on a ${name}, in ${colorScheme}`, async (t) => {
      const starter = readFileSync(new URL("../../levels/starter.xsb", import.meta.url), "utf8");
      const rig = await Rig.open(t, starter, { ...device, colorScheme });
      /** @param {string} screen */
      const look = async (screen) => {
        await rig.screenshot(`${name}-${colorScheme}-${screen}`);
        const cut = await rig.page.locator("button:not(li button):visible, #board").evaluateAll((all) =>
          all.flatMap((each) => {
            const { left, top, right, bottom } = each.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ? [each.id] : [];
          }),
        );
        assert.deepEqual(cut, [], screen);
      };
      await rig.press("rrr");
      await look("won");
      await rig.press(`${"N".repeat(19)}ul`);
      await look("play");
      await rig.press("L");
      await look("levels");
      await rig.page.keyboard.press("Escape");
      await rig.page.locator("#open-save").click();
      await look("save");
      const backdrop = await rig.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(backdrop, colorScheme === "dark" ? "rgb(20, 23, 28)" : "rgb(233, 236, 241)");
    });
  }
}
