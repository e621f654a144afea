// Puts the page together.

const HELP = matchMedia("(pointer: coarse)").matches
  ? "Swipe to step, tap to walk, or drag a box in a line. Two fingers zoom and pan."
  : "Arrows or WASD move, Z undoes, R restarts. Click to walk, or drag a box in a line. + and - zoom.";
const UNSTORED = "This browser does not keep your progress. Save your attempts before you leave.";
const ZOOM_STEP = 1.5;

/** @param {Board} board */
function aimOf({ goals, rules, start: { boxes } }) {
  if (goals.size === 0) return "";
  const hasBoxesToSpare = rules.win !== "all-boxes" && boxes.size > goals.size;
  return hasBoxesToSpare ? "Push a box onto every ring. " : "Push every box onto a ring. ";
}

class Page {
  /** @param {Pack} pack with one level or more */
  constructor(pack) {
    this.pack = pack;
    this.progress = new Progress(pack);
    this.svg = element("board", SVGSVGElement);
    this.index = this.progress.levelIndex;
    this.game = new Game(this.level, this.progress.attemptsAt(this.index));
    this.picture = new Picture(this.svg, this.game.board, this.level.labels);
    showRules(this.level);
    this.view = new View(this.svg, this.game.board);
    /** @type {number | null} The box that was tapped, and waits for where to go. */
    this.chosenBox = null;
    this.show(earlierBoardsNote(this.progress));
    this.followPlayer();
  }

  get level() {
    return this.pack.levels[this.index];
  }

  /** @param {number} index */
  open(index) {
    if (index < 0 || index >= this.pack.levels.length) return;
    this.index = index;
    this.game = new Game(this.level, this.progress.attemptsAt(index));
    this.picture = new Picture(this.svg, this.game.board, this.level.labels);
    showRules(this.level);
    this.view = new View(this.svg, this.game.board);
    this.show();
    this.followPlayer();
  }

  /** Takes in what another tab has played, so that it is neither written over nor left unsaved. */
  catchUp() {
    this.progress.scan();
    if (element("save", HTMLDialogElement).open) showSaveSummary(this.progress);
    const game = new Game(this.level, this.progress.attemptsAt(this.index));
    if (JSON.stringify(game.attempts) === JSON.stringify(this.game.attempts)) return;
    this.game = game;
    this.show();
    this.followPlayer();
  }

  followPlayer() {
    this.view.follow(this.picture.cornerOf(this.game.position.player));
  }

  /** @param {number} index */
  choose(index) {
    this.open(index);
    this.progress.levelIndex = this.index;
  }

  /** @returns {number} the next level that is not solved, going round; -1 where all are */
  nextUnsolved() {
    const count = this.pack.levels.length;
    for (let ahead = 1; ahead < count; ++ahead) {
      const index = (this.index + ahead) % count;
      if (!this.progress.attemptsAt(index).some((attempt) => attempt.isWon)) return index;
    }
    return -1;
  }

  /** @param {string} message for the line under the board, in the place of the help */
  show(message = "") {
    const { game, level, pack, picture } = this;
    this.chosenBox = null;
    picture.choose(null);
    picture.show(game.position, game.moves);

    const author = level.author || pack.author;
    const place = `${this.index + 1} of ${pack.levels.length}`;
    setText("level-title", nameOf(level));
    setText("pack-title", [pack.title, place, author && `by ${author}`].filter(Boolean).join(" · "));
    const moves = counted(game.moves.length, "move");
    setText("counts", `${moves} · ${counted(game.moves.replace(/[lurd]/g, "").length, "push")}`);
    button("undo").disabled = !game.canUndo;
    button("restart").disabled = !game.attempt.log;
    button("previous").disabled = this.index === 0;
    button("next").disabled = this.index === pack.levels.length - 1;

    const { isWon } = game.attempt;
    element("won", HTMLElement).hidden = !isWon;
    element("message", HTMLElement).hidden = isWon && !message;
    const advice = this.progress.unstored.size > 0 ? UNSTORED : aimOf(game.board) + HELP;
    setText("message", message || (game.board.isPlayable ? advice : "This level cannot be played."));
    if (!isWon) return;
    const isLast = this.nextUnsolved() < 0;
    setText("won-text", isLast ? "Every level is solved" : `Solved in ${moves}`);
    setText("go-on", isLast ? "Save attempts" : "Next level");
  }

  /** Remembers and shows what has changed in the game. */
  record() {
    this.progress.keepAttempts(this.index, this.game.attempts);
    this.show();
    this.followPlayer();
  }

  /** @param {Direction[]} directions */
  play(directions) {
    const from = copyOf(this.game.position);
    const made = this.game.play(directions);
    if (!made) return this.show();
    this.record();
    this.picture.glide(from, made);
  }

  /**
   * A tap on the floor walks there. A box is pushed at once if the player is next to it, and
   * otherwise by a second tap where it should go.
   * @param {number | null} square
   */
  tap(square) {
    const { board, position, attempt } = this.game;
    if (square === null || !board.isPlayable || attempt.isWon) return this.show();
    const beside = DIRECTIONS.find((way) => floorBeside(board, position.player, way) === square);
    const pushes = this.chosenBox === null ? null : pushTo(board, position, this.chosenBox, square);
    if (pushes) return this.play(pushes);
    if (beside) return this.play([beside]);
    if (!position.boxes.has(square) || square === this.chosenBox) {
      return this.play(walkTo(board, position, square) ?? []);
    }
    this.show("Now choose where to push it, in a straight line.");
    this.chosenBox = square;
    this.picture.choose(square);
  }

  /**
   * A press on a box that ends on another cell drags the box, however small the cells are. A swipe
   * from anywhere else is one step, and the rest are taps.
   * @param {number | null} from
   * @param {number | null} to
   * @param {Direction | null} swipe
   */
  release(from, to, swipe) {
    const { board, position } = this.game;
    const isOnBox = from !== null && position.boxes.has(from);
    if (!swipe && (!isOnBox || to === from)) return this.tap(from);
    if (!isOnBox) return this.play(swipe ? [swipe] : []);
    const pushes = to === null ? null : pushTo(board, position, from, to);
    if (pushes) this.play(pushes);
    else this.show("The box cannot be pushed there in a straight line.");
  }

  save() {
    showSaveDialog(this.progress, (name) => this.show(`Saved as ${name}. Thank you!`));
  }

  /** @param {Command} command */
  run(command) {
    switch (command) {
      case "undo":
      case "restart":
        this.game[command]();
        return this.record();
      case "next":
        return this.choose(this.index + 1);
      case "previous":
        return this.choose(this.index - 1);
      case "levels":
        return showLevelList(this.progress, (index) => this.choose(index));
      case "zoomIn":
      case "zoomOut":
        this.view.scale(command === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
        return this.followPlayer();
      case "goOn":
        if (!this.game.attempt.isWon) return;
        return this.nextUnsolved() < 0 ? this.save() : this.choose(this.nextUnsolved());
    }
  }

  /** @param {ClipboardEvent} event */
  copy(event) {
    if (document.querySelector("dialog[open]") || String(getSelection())) return;
    const way = wayText(this.pack, this.level, this.game.attempt, this.progress.get("tester"));
    event.clipboardData?.setData("text/plain", way);
    event.preventDefault();
    this.show("The attempt was copied as a .way replay.");
  }
}

/** @param {Progress} progress */
function setUpTheme(progress) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const classes = document.documentElement.classList;
  const apply = () => {
    const chosen = progress.get("theme");
    classes.toggle("dark", chosen ? chosen === "dark" : system.matches);
  };
  system.onchange = apply;
  button("theme").onclick = () => {
    progress.set("theme", classes.contains("dark") ? "light" : "dark");
    apply();
  };
  apply();
}

function start() {
  /** @type {Pack} */
  const pack = JSON.parse(element("pack", HTMLScriptElement).text);
  document.title = pack.title || document.title;
  if (pack.levels.length === 0) return setText("message", "This pack has no level.");
  const page = new Page(pack);
  setUpTheme(page.progress);

  /** @type {Record<string, Command>} */
  const commands = {
    undo: "undo", restart: "restart", next: "next", previous: "previous",
    "open-levels": "levels", "go-on": "goOn",
  };
  for (const [id, command] of Object.entries(commands)) button(id).onclick = () => page.run(command);
  for (const way of DIRECTIONS) button(`pad-${way}`).onclick = () => page.play([way]);
  button("open-save").onclick = () => page.save();
  listenToKeys(
    (direction) => page.play([direction]),
    (command) => page.run(command),
  );
  /** @type {OnZoom} */
  const zoom = (factor, from, to) => page.view.zoom(factor, from, to);
  listenToPointer(
    page.svg,
    (from, to, swipe) => page.release(page.view.squareAt(from), page.view.squareAt(to), swipe),
    zoom,
  );
  listenToWheel(page.svg, zoom);
  ignoreTapsThroughDialogs();
  document.addEventListener("copy", (event) => page.copy(event));
  // Safari offers no copying without a selection, unless this is cancelled.
  document.addEventListener("beforecopy", (event) => event.preventDefault());
  // A tab that the browser had put to sleep gets no "storage" events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => page.catchUp());
  new ResizeObserver(() => page.followPlayer()).observe(page.svg);
}

start();
