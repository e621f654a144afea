import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { eventually } from "./browsers.js";
import { DESKTOP, ENTER, ESCAPE, PHONE, Rig, browser, drawnPieces, piecesOf } from "./rig.js";

const CORRIDOR = "########\n#@ $ . #\n########\nTitle: Corridor\n";
const ROOM = "#######\n#@    #\n#  $  #\n#    .#\n#######\nTitle: Room\n";
const PACK = `Title: Trial\n\n${CORRIDOR}\n${ROOM}`;

/** A room of 60 by 60 cells, with the player and a box in its middle. */
const HALL = Array.from({ length: 60 }, (_, row) =>
  row % 59 === 0 ? "#".repeat(60) : `#${(row === 30 ? "@$  ." : "").padStart(33).padEnd(58)}#`,
).join("\n");

/** @param {string} title */
const withoutStamp = (title) => title.replace(/, begun.*/, "");

/**
 * @param {Rig} rig
 * @param {string[]} files
 * @returns {string[][]} for each level, its lists as "title: moves"
 */
function listsIn(rig, ...files) {
  /** @type {{levels: {lists: {title: string, moves: string}[]}[]}} */
  const { levels } = rig.json("info", ...files);
  return levels.map(({ lists }) => lists.map((list) => `${withoutStamp(list.title)}: ${list.moves}`));
}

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
  for (const second of ["#-*-#", "##.##", "##$##"]) {
    boards.push(...Array.from({ length: 4 }, () => `#####\n#@$.#\n${second}\n#####\n`));
  }
  const rig = await Rig.open(t, boards.map((board, at) => `${board}Title: No ${at}\n`).join("\n"));
  const { levels } = rig.json("info", "pack.sok");
  assert.ok(levels.length > 50);
  const met = { wins: 0, pushes: 0, blocked: 0, spareGoals: 0, spareBoxes: 0 };
  const made = [];
  for (const { level, board } of levels) {
    assert.deepEqual(await rig.pieces(), piecesOf(board), `level ${level}`);
    const run = () => "lurd"[random(4)].repeat(1 + random(2));
    const wanted = Array.from({ length: 1 + random(200) }, run).join("");
    // The page takes no move after a win. Keys are sent from within, which is much quicker.
    const moves = await rig.evaluate((letters) => {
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
    assert.equal((await rig.text("won-text")) !== "", truth.status === "solved", where);
    const counts = (await rig.text("counts")).match(/\d+/g)?.map(Number);
    assert.deepEqual(counts, [truth.moves, truth.pushes], where);
    met.wins += Number(truth.status === "solved");
    met.pushes += truth.pushes;
    met.blocked += truth.skipped;
    // With unequal numbers, these are the positions that another win test would take for a win.
    const [hasLooseBox, hasFreeGoal] = [/\$/, /[.+]/].map((symbol) => symbol.test(truth.board.join("")));
    met.spareGoals += Number(truth.pushes > 0 && hasFreeGoal && !hasLooseBox);
    met.spareBoxes += Number(truth.pushes > 0 && hasLooseBox && !hasFreeGoal);
    made.push(Math.min(truth.moves, 1));
    await rig.press("N");
  }
  assert.ok(met.wins >= 3 && met.pushes >= 50 && met.blocked >= 500, JSON.stringify(met));
  assert.ok(met.spareGoals >= 2 && met.spareBoxes >= 2, JSON.stringify(met));
  const lists = listsIn(rig, "pack.sok", await rig.save("Ann"));
  assert.deepEqual(lists.map((each) => each.length), made, "each board comes back as it went");
});

test("every mechanic is that of the program, after each move in random rooms", async (t) => {
  const program = join(dirname(String(process.env.SOKOSCOPE)), "page-rooms");
  /** @type {{pack: string, rooms: {move: string, pieces: string[], isWon: boolean}[][]}} */
  const { pack, rooms } = JSON.parse(execFileSync(program, { encoding: "utf8", maxBuffer: 1 << 24 }));
  const rig = await Rig.open(t, pack);
  const play = `(moves) => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const steps = moves.map((move) => {
      press({ l: "a", u: "w", r: "d", d: "s" }[move]);
      return { move, pieces: (${drawnPieces})(), isWon: !document.getElementById("won").hidden };
    });
    press("n");
    return steps;
  }`;
  for (const [seed, steps] of rooms.entries()) {
    assert.deepEqual(await rig.evaluate(play, steps.map(({ move }) => move)), steps, `room ${seed}`);
  }
  const wins = rooms.map((steps) => Number(steps.some(({ isWon }) => isWon)));
  assert.ok(wins.filter(Boolean).length >= 15, `${wins}`);
  const file = await rig.save("Ann");
  /** @type {{reviews: {wins: number}[]}} */
  const { reviews } = rig.json("review", "pack.sok", file);
  assert.deepEqual(reviews.map((review) => review.wins ?? 0), wins, "each win comes back as one");
});

const ICY = "#########\n#@$~~o  #\n# ###D###\n#    E  #\n#########\nTitle: Icy\n" +
  "Rules: win=all-goals,ice=boxes\nLegend: ice=~,plate=o,door=D,exit=E\n";

test("a level's own rules are explained, and come back with its attempts", async (t) => {
  const rig = await Rig.open(t, `Title: Trial\n\n${ICY}\n${ROOM}`);
  const lines = await rig.texts("#rules li");
  assert.deepEqual(lines.map((line) => /not slide|door|exit/.exec(line)?.[0]), ["not slide", "door", "exit"]);
  await rig.drag([await rig.pointAt(1, 2), await rig.pointAt(1, 3)]);
  assert.deepEqual(await rig.pieces(), ["$ 1,5", "@ 1,2"]);
  await rig.tap(await rig.pointAt(3, 5));
  assert.match(await rig.text("won-text"), /^Solved in 8 moves/);
  await rig.screenshot("own-rules");
  await rig.copy();
  assert.equal(rig.json("replay", "copied.way").status, "solved");

  await rig.load(`Title: Trial\n\n${ICY.replace(",ice=boxes", "")}`);
  assert.equal(await rig.text("counts"), "0 moves · 0 pushes", "other rules make another level");
  const file = await rig.save("Ann");
  assert.match(rig.read(file), /^Rules: .*ice=boxes\nLegend: .*door=D/m);
  rig.write("old.sok", ICY);
  assert.deepEqual(listsIn(rig, "old.sok", file), [["Attempt 1: Rlddrrrr"]]);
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
  await rig.type(ENTER);
  assert.equal(await rig.text("level-title"), "2. Room");
});

test("every attempt comes back in one file, which fails no check", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("rRrrZZrRrlrrNrrdZ");
  const file = await rig.save("Zoë's solution: #1");
  assert.equal(file, "Trial-Zoë-s-solution-1-attempts.sok");
  assert.deepEqual(listsIn(rig, "pack.sok", file), [
    ["Attempt 1: r", "Attempt 2: r", "Attempt 2, undone 1: rR", "Attempt 3: rlrR"],
    ["Attempt 1: rr", "Attempt 1, undone 1: rrD"],
  ]);
  assert.match(rig.read(file), /^Tester: Zoë's solution: #1$/m);
  for (const paths of [[file], ["pack.sok", file], ["."]]) {
    const { status, stdout, stderr } = rig.run("check", "--strict", ...paths);
    assert.deepEqual([status, stderr.replace(/^sokoscope: found .*\n/, "")], [0, ""], stdout);
    assert.match(stdout, /2 levels/);
  }
});

test("an attempt counts once, however often and under whatever name it is sent", async (t) => {
  const rig = await Rig.open(t, CORRIDOR);
  await rig.press("r");
  await rig.copy();
  const early = await rig.save("Ann");
  await rig.press("rr");
  const { plays, wins } = rig.json("review", "pack.sok", "copied.way", early, await rig.save("Ann Lee")).reviews[0];
  assert.deepEqual([plays, wins], [1, 1]);
});

test("a saved file survives a mail program that squeezes spaces", async (t) => {
  const rig = await Rig.open(t, ROOM);
  await rig.press("r");
  rig.write("mail.sok", `Hello!\n\n${rig.read(await rig.save("Ann")).replace(/ +/g, " ")}`);
  assert.deepEqual(listsIn(rig, "pack.sok", "mail.sok"), [["Attempt 1: r"]]);
});

test("Next level stays after a save", async (t) => {
  const rig = await Rig.open(t, PACK, PHONE);
  await rig.press("rrr");
  await rig.save("Ann");
  assert.match(await rig.text("message"), /^Saved as Trial-Ann/);
  await rig.screenshot("phone-saved");
  await rig.click("#go-on");
  assert.equal(await rig.text("level-title"), "2. Room");
});

test("progress outlasts a reload", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("rrrNrr");
  await rig.reload();
  assert.deepEqual(await rig.pieces(), ["$ 2,3", "@ 1,3"]);
  await rig.press("Z");
  assert.deepEqual(await rig.pieces(), ["$ 2,3", "@ 1,2"]);
});

test("attempts at a board that was edited are still saved, and the page says so", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("rrrNrr");
  await rig.load(`Title: Renamed\n\n${ROOM.replace("#@ ", "#@#")}\n${CORRIDOR}`);
  assert.match(await rig.text("message"), /^1 level that you played changed.* your 1 attempt there/);
  await rig.press("L");
  assert.deepEqual(await rig.texts(".state"), ["Not played", "✓ 3 moves"]);
  await rig.click("li:nth-child(2) button");
  assert.equal(await rig.text("won-text"), "Solved in 3 moves");
  const file = await rig.save("Ann");
  assert.match(rig.run("check", "pack.sok", file).stderr, /the board of "Room" was edited/);
  rig.write("old.sok", PACK);
  assert.deepEqual(listsIn(rig, "old.sok", file), [["Attempt 1: rRR"], ["Attempt 1: rr"]]);
});

test("a pack that is renamed back and forth keeps each attempt once", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.press("Nr");
  await rig.load(PACK.replace("Trial", "Trial/2"));
  await rig.press("rRd");
  await rig.load(PACK);
  assert.deepEqual(await rig.pieces(), ["$ 2,3", "@ 2,1"]);
  assert.deepEqual(listsIn(rig, "pack.sok", await rig.save("Ann")), [[], ["Attempt 1: rr", "Attempt 2: d"]]);
});

/** What the page of release 0.2 left in the browser for PACK. It never changes. */
const STORED_BY_0_2 = {
  "sokoscope/Trial/########|#@ $ . #|########/1":
    '[{"begun":"2026-01-01 18:30:05","log":"rR-","isWon":false},' +
    '{"begun":"2026-01-01 18:30:05","log":"rRR","isWon":true}]',
  "sokoscope/Trial/#######|#@    #|#  $  #|#    .#|#######/1":
    '[{"begun":"2026-01-01 18:31:00","log":"rrD","isWon":false},{"begun":"","log":"","isWon":false}]',
  "sokoscope/Trial/level": "Trial/#######|#@    #|#  $  #|#    .#|#######/1",
  "sokoscope/tester": "Ann",
  "sokoscope/theme": "dark",
};

for (const title of ["Trial", "Renamed"]) {
  test(`what the page of 0.2 stored opens whole, in a pack called ${title}`, async (t) => {
    const rig = await Rig.open(t, PACK.replace("Trial", title));
    await rig.evaluate((stored) => void Object.assign(localStorage, stored), STORED_BY_0_2);
    await rig.reload();
    assert.equal(await rig.text("level-title"), "2. Room");
    assert.equal(await rig.evaluate(() => document.documentElement.className), "dark");
    await rig.press("Z");
    assert.deepEqual(await rig.pieces(), ["$ 3,3", "@ 2,3"]);
    await rig.click("#open-save");
    assert.equal(await rig.evaluate(() => document.querySelector("input")?.value), "Ann");
    const file = await rig.save("Ann");
    assert.match(rig.read(file), /^Attempt 2, begun 2026-01-01 18:30:05 UTC$/m);
    assert.deepEqual(listsIn(rig, "pack.sok", file), [
      ["Attempt 1: r", "Attempt 1, undone 1: rR", "Attempt 2: rRR"],
      ["Attempt 1: rrD"],
    ]);
  });
}

test("the levels of another pack in the same browser are not saved", async (t) => {
  const rig = await Rig.open(t, "Title: Other\n\n#####\n#@$.#\n#####\n");
  await rig.evaluate((stored) => void Object.assign(localStorage, stored), STORED_BY_0_2);
  await rig.reload();
  await rig.press("r");
  assert.deepEqual(listsIn(rig, await rig.save("Ann")), [["Attempt 1: R"]]);
});

test("Save takes in what another tab played while its dialog was open", async (t) => {
  const rig = await Rig.open(t, PACK);
  await rig.click("#open-save");
  await rig.inAnotherTab(() => rig.press("rNd"));
  await eventually(async () => assert.equal(await rig.text("save-summary"), "2 attempts at 2 levels, 0 won."));
  assert.deepEqual(listsIn(rig, "pack.sok", await rig.save("Ann")), [["Attempt 1: r"], ["Attempt 1: d"]]);
  assert.deepEqual(await rig.pieces(), ["$ 1,3", "@ 1,2"]);
});

test("without storage it plays, saves, and says that it will forget", async (t) => {
  const rig = await Rig.open(t, PACK);
  rig.setUp = "Object.defineProperty(window, 'localStorage', { get() { throw 0; } })";
  await rig.load(PACK);
  await rig.press("rNP");
  assert.match(await rig.text("message"), /does not keep your progress/);
  assert.deepEqual(listsIn(rig, await rig.save("Ann")), [["Attempt 1: r"]]);
});

/** For each layout, the `key` and `code` of the keys that go right and down, undo and restart. */
const LAYOUTS = {
  AZERTY: ["d KeyD", "s KeyS", "z KeyW", "r KeyR"],
  Colemak: ["d KeyG", "s KeyD", "z KeyZ", "r KeyS"],
  Dvorak: ["e KeyD", "o KeyS", "z Slash", "r KeyO"],
  Russian: ["в KeyD", "ы KeyS", "я KeyZ", "к KeyR"],
};

test("the keys that the help names work on other layouts", async (t) => {
  const rig = await Rig.open(t, ROOM);
  for (const [layout, keys] of Object.entries(LAYOUTS)) {
    const players = [];
    for (const pair of keys) {
      const press = (/** @type {string[]} */ [key, code]) => dispatchEvent(new KeyboardEvent("keydown", { key, code }));
      await rig.evaluate(press, pair.split(" "));
      players.push((await rig.pieces())[1]);
    }
    assert.deepEqual(players, ["@ 1,2", "@ 2,2", "@ 1,2", "@ 1,1"], layout);
  }
});

test("the mouse walks, pushes and drags, and one undo takes back the gesture", async (t) => {
  const rig = await Rig.open(t, ROOM);
  await rig.tap(await rig.pointAt(2, 2));
  await rig.tap(await rig.pointAt(2, 3));
  assert.deepEqual(await rig.pieces(), ["$ 2,4", "@ 2,3"]);
  await rig.drag([await rig.pointAt(2, 4), await rig.pointAt(2, 2)]);
  assert.deepEqual(await rig.pieces(), ["$ 2,2", "@ 2,3"]);
  await rig.click("#undo");
  assert.deepEqual(await rig.pieces(), ["$ 2,4", "@ 2,3"]);
});

test("a phone plays by taps, swipes and buttons", async (t) => {
  const rig = await Rig.open(t, ROOM, PHONE);
  await rig.tap(await rig.pointAt(2, 3));
  await rig.tap(await rig.pointAt(2, 5));
  assert.deepEqual(await rig.pieces(), ["$ 2,5", "@ 2,4"]);
  const [x, y] = await rig.pointAt(3, 1);
  await rig.drag([[x, y], [x, y - 70]]);
  await rig.click("#pad-r");
  await rig.click("#pad-d");
  assert.equal(await rig.text("won-text"), "Every level is solved");
});

test("a box is dragged by one cell, however small the cells are", async (t) => {
  const rig = await Rig.open(t, HALL, PHONE);
  assert.ok((await rig.cellSize()) < 20);
  await rig.drag([await rig.pointAt(30, 30), await rig.pointAt(29, 30)]);
  assert.deepEqual(await rig.pieces(), ["$ 29,30", "@ 30,30"]);
});

test("a double tap on a level's card plays no move", async (t) => {
  const rig = await Rig.open(t, `${HALL}\n\n${HALL}`, PHONE);
  /** @param {number} time that events have from now on, however slow the machine is */
  const setClock = (time) =>
    rig.evaluate((value) => void Object.defineProperty(Event.prototype, "timeStamp", { value }), time);
  await setClock(0);
  await rig.click("#open-levels");
  const card = await rig.middleOf("li:nth-child(2) button");
  await rig.tap(card);
  await setClock(200);
  await rig.tap(card);
  assert.deepEqual(await rig.texts("#level-title, #counts"), ["Level 2", "0 moves · 0 pushes"]);
  await setClock(2000);
  await rig.tap(card);
  assert.doesNotMatch(await rig.text("counts"), /^0 moves/);
});

const skip = !browser.hasTouch && "this browser's driver has no touch";
test("two fingers zoom and pan a large board, and make no move", { skip }, async (t) => {
  const rig = await Rig.open(t, HALL, PHONE);
  const [x, y] = await rig.pointAt(30, 30);
  /** @type {(actual: number[], expected: number[]) => void} */
  const assertNear = (actual, expected) =>
    assert.ok(actual.every((value, at) => Math.abs(value - expected[at]) < 2), `${actual} is not ${expected}`);
  const cell = await rig.cellSize();
  await rig.drag([[x - 30, y], [x - 60, y]], [[x + 30, y], [x + 60, y]]);
  assertNear([await rig.cellSize(), ...(await rig.pointAt(30, 30))], [2 * cell, x, y]);
  await rig.drag([[x - 60, y], [x - 60, y + 90]], [[x + 60, y], [x + 60, y + 90]]);
  assertNear([await rig.cellSize(), ...(await rig.pointAt(30, 30))], [2 * cell, x, y + 90]);
  assert.equal(await rig.text("counts"), "0 moves · 0 pushes");
  await rig.screenshot("phone-zoomed-in");
  await rig.tap(await rig.pointAt(30, 30));
  assert.deepEqual(await rig.pieces(), ["$ 30,31", "@ 30,30"]);
  assertNear([await rig.cellSize()], [2 * cell]);
  await rig.drag([[x - 150, y], [x - 10, y]], [[x + 150, y], [x + 10, y]]);
  assert.ok((await rig.pointAt(0, 0))[0] > 0 && (await rig.pointAt(0, 59))[0] < PHONE.width);
  await rig.screenshot("phone-zoomed-out");
});

test("keys zoom, the wheel pans, and the view follows the player", async (t) => {
  const rig = await Rig.open(t, HALL);
  const cell = await rig.cellSize();
  await rig.type("===");
  assert.ok((await rig.cellSize()) > 3 * cell);
  const [x, y] = await rig.pointAt(30, 29);
  const wheel = () => document.getElementById("board")?.dispatchEvent(new WheelEvent("wheel", { deltaY: 100 }));
  await rig.evaluate(wheel);
  assert.deepEqual((await rig.pointAt(30, 29)).map((at, axis) => Math.abs(Math.round(at - [x, y][axis]))), [0, 100]);
  await rig.press("u".repeat(25));
  assert.ok((await rig.pointAt(5, 29))[1] > (await rig.middleOf("header"))[1]);
});

test("titles stay text, and no solution or note is in the page", async (t) => {
  const title = `</script><!-- <img src=x onerror="console.log(1)"> &amp; /* pack */ /* script */`;
  const level = CORRIDOR.replace("Corridor", title);
  const rig = await Rig.open(t, `Title: ${title}\n\n${level}Hint: secret\n\nSolution\nrlrRR\n`);
  assert.equal(await rig.evaluate(() => document.title), title);
  assert.equal(await rig.text("level-title"), `1. ${title}`);
  assert.doesNotMatch(rig.read("export.html"), /rlrRR|secret/);
  assert.ok(rig.read("export.html").length < 80_000);
  await rig.press("r");
  assert.equal(rig.json("info", await rig.save("Ann")).levels[0].title, title);
  await rig.press("L");
  assert.equal(await rig.evaluate(() => document.images.length), 0);
});

/** @type {Record<string, import("./rig.js").Device>} */
const DEVICES = {
  desktop: DESKTOP,
  phone: PHONE,
  "small-phone": { ...PHONE, width: 320, height: 560 },
  "turned-phone": { ...PHONE, width: 740, height: 340 },
};

for (const [name, device] of Object.entries(DEVICES)) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`everything fits on a ${name}, in ${colorScheme}`, async (t) => {
      const starter = readFileSync(new URL("../../levels/starter.xsb", import.meta.url), "utf8");
      const rig = await Rig.open(t, starter, { ...device, isDark: colorScheme === "dark" });
      /** @param {string} screen */
      const look = async (screen) => {
        await rig.screenshot(`${name}-${colorScheme}-${screen}`);
        const cut = await rig.evaluate(() =>
          [...document.querySelectorAll("button:not(li button), #board")].flatMap((each) => {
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
      await rig.type(ESCAPE);
      await rig.click("#open-save");
      await look("save");
      const backdrop = await rig.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(backdrop, colorScheme === "dark" ? "rgb(20, 23, 28)" : "rgb(233, 236, 241)");
    });
  }
}
