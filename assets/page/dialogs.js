// The list of levels, and saving the attempts. Texts from the pack only ever become `textContent`.
/* exported showLevelList, showRules, showSaveDialog, showSaveSummary */

const LEVELS_A_PAGE = 120;
const MOST_THUMBNAIL_ROWS = 100;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} "${id}"`);
  return found;
}

/** @param {string} id */
const button = (id) => element(id, HTMLButtonElement);

/** @type {(id: string, text: string) => void} */
const setText = (id, text) => {
  element(id, HTMLElement).textContent = text;
};

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) =>
  `${count} ${noun}${count === 1 ? "" : noun.endsWith("sh") ? "es" : "s"}`;

/** @param {Level} level */
const nameOf = (level) => (level.title ? `${level.number}. ${level.title}` : `Level ${level.number}`);

/** @param {PlayedLevel[]} played */
const attemptsOf = (played) => played.flatMap((each) => each.attempts);

/**
 * @param {Progress} progress
 * @returns {string} what became of the attempts at boards that the pack no longer has, if any
 */
function earlierBoardsNote(progress) {
  const earlier = progress.playedEarlier();
  if (earlier.length === 0) return "";
  const attempts = counted(attemptsOf(earlier).length, "attempt");
  const levels = counted(earlier.length, "level");
  return `${levels} that you played changed or left the pack. Save still includes your ${attempts} there.`;
}

/** @param {Level} level whose rules get a line each under the board */
function showRules({ words = [] }) {
  const items = words.map(({ samples, text }) => {
    const item = document.createElement("li");
    const svg = /** @type {SVGSVGElement} */ (addShape(item, "svg", { "aria-hidden": "true" }));
    const red = { name: "red", letter: "R", colour: "#e5484d", isBright: false };
    const legend = samples.map((kinds, symbol) => `${kinds}=${symbol}`).join();
    new Picture(svg, boardOf({ rows: [[...samples.keys()].join("")], legend }), [red]);
    item.append(text);
    return item;
  });
  element("rules", HTMLUListElement).replaceChildren(...items);
}

/**
 * @param {Level} level
 * @param {Attempt[]} attempts
 * @returns {HTMLButtonElement}
 */
function levelCard(level, attempts) {
  const card = document.createElement("button");
  const svg = /** @type {SVGSVGElement} */ (addShape(card, "svg", { class: "thumbnail" }));
  if (level.rows.length <= MOST_THUMBNAIL_ROWS) new Picture(svg, boardOf(level), level.labels);
  card.appendChild(document.createElement("span")).textContent = card.title = nameOf(level);
  const state = card.appendChild(document.createElement("span"));
  const best = bestMoves(attempts);
  const tries = attempts.filter((attempt) => attempt.log).length;
  state.className = best < Infinity ? "state solved" : "state";
  if (best < Infinity) state.textContent = `✓ ${counted(best, "move")}`;
  else state.textContent = tries > 0 ? counted(tries, "attempt") : "Not played";
  return card;
}

/**
 * @param {Progress} progress
 * @param {(index: number) => void} onChoose
 * @param {number} page from 0; by default that of the level in play
 */
function showLevelList(progress, onChoose, page = Math.floor(progress.levelIndex / LEVELS_A_PAGE)) {
  const { pack, levelIndex } = progress;
  const dialog = element("levels", HTMLDialogElement);
  const solved = progress.played().filter(({ attempts }) => attempts.some((a) => a.isWon));
  setText("levels-title", pack.title || "Levels");
  setText("levels-progress", `${solved.length} of ${counted(pack.levels.length, "level")} solved`);
  setText("levels-earlier", earlierBoardsNote(progress));
  const first = page * LEVELS_A_PAGE;
  const list = element("level-list", HTMLUListElement);
  list.replaceChildren();
  for (const [offset, level] of pack.levels.slice(first, first + LEVELS_A_PAGE).entries()) {
    const card = levelCard(level, progress.attemptsAt(first + offset));
    if (first + offset === levelIndex) card.setAttribute("aria-current", "true");
    card.onclick = () => {
      dialog.close();
      onChoose(first + offset);
    };
    list.appendChild(document.createElement("li")).append(card);
  }
  element("list-pages", HTMLElement).hidden = pack.levels.length <= LEVELS_A_PAGE;
  button("earlier-levels").disabled = page === 0;
  button("earlier-levels").onclick = () => showLevelList(progress, onChoose, page - 1);
  button("later-levels").disabled = first + LEVELS_A_PAGE >= pack.levels.length;
  button("later-levels").onclick = () => showLevelList(progress, onChoose, page + 1);
  if (!dialog.open) dialog.showModal();
  list.scrollTop = 0;
  const current = list.querySelector("[aria-current]");
  if (current instanceof HTMLElement) current.focus();
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  // As text/plain, a phone would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** @param {Progress} progress */
function allPlayed(progress) {
  progress.scan();
  return [...progress.played(), ...progress.playedEarlier()];
}

/** @param {Progress} progress */
function showSaveSummary(progress) {
  const played = allPlayed(progress);
  const attempts = attemptsOf(played);
  const wins = attempts.filter((attempt) => attempt.isWon).length;
  const summary = `${counted(attempts.length, "attempt")} at ${counted(played.length, "level")}`;
  setText("save-summary", played.length > 0 ? `${summary}, ${wins} won.` : "Play a level first.");
  setText("save-earlier", earlierBoardsNote(progress));
  button("save-file").disabled = played.length === 0;
}

/**
 * @param {Progress} progress
 * @param {(fileName: string) => void} onSaved
 */
function showSaveDialog(progress, onSaved) {
  const dialog = element("save", HTMLDialogElement);
  const field = element("tester", HTMLInputElement);
  showSaveSummary(progress);
  field.value = progress.get("tester");
  button("cancel-save").onclick = () => dialog.close();
  element("save-form", HTMLFormElement).onsubmit = () => {
    const tester = field.value.trim();
    progress.set("tester", tester);
    const words = `${progress.pack.title.slice(0, 40)} ${tester}`.match(/[\p{L}\p{M}\p{N}]+/gu);
    const name = `${[...(words ?? []), "attempts"].join("-")}.sok`;
    download(name, playtestText(allPlayed(progress), tester));
    onSaved(name);
  };
  dialog.showModal();
}
