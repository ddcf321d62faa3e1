/** A match's dialogs: who plays a new game, and how the scores came about. */

import { actionButton, h, setChildren } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { openDialog, plainButton } from "../dialog.js";
import { formatScore, playerName, scoreLabel } from "./match-words.js";

/** @import { KeptMatches, MatchDesign, MatchInHand, MatchPosition, Player } from "./types.js" */
/** @import { MatchWords } from "./match-words.js" */

const LONGEST_NAME = 20;

/**
 * Start a match with a new shuffle.
 * @param {Player[]} players
 * @param {boolean} isOneRound
 * @returns {MatchInHand}
 */
export function newMatch(players, isOneRound) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { began: Date.now(), seed, players, one_round: isOneRound, steps: [[]] };
}

/**
 * Ask who plays a new game. The last one's players are offered again.
 * @param {HTMLElement} parent
 * @param {MatchDesign} design
 * @param {KeptMatches} kept
 * @param {(match: MatchInHand) => unknown} onChoice
 */
export function askForPlayers(parent, design, { current, previous }, onChoice) {
  const players = current.players.map((player) => ({ ...player }));
  const list = h("ol", { class: "players" });
  const oneRound = h("input", { type: "checkbox", class: "switch", checked: current.one_round });
  const add = actionButton(
    "plus",
    t("Add a player"),
    () => change(() => players.push({ name: "", computer: true })),
    "small",
  );
  const fault = h("p", { class: "notice error", role: "alert", hidden: true });

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    setChildren(list, players.map(playerRow));
    add.hidden = players.length >= design.mostPlayers;
    list.querySelector(/** @type {"input"} */ ("li:last-child input"))?.focus();
  }

  /** @type {(player: Player, seat: number) => HTMLElement} */
  function playerRow(player, seat) {
    const number = seat + 1;
    const name = h("input", {
      class: "input",
      value: player.name,
      maxlength: LONGEST_NAME,
      placeholder: playerName({ ...player, name: "" }, seat),
      "aria-label": t("Name of player {number}", { number }),
      oninput: () => (player.name = name.value.trim()),
    });
    const kind = h(
      "select",
      { class: "input", "aria-label": t("Who plays as player {number}", { number }) },
      h("option", { selected: !player.computer }, t("Person")),
      h("option", { selected: player.computer }, t("Computer")),
    );
    kind.addEventListener("change", () => {
      player.computer = kind.selectedIndex === 1;
      name.placeholder = playerName({ ...player, name: "" }, seat);
    });
    const remove = actionButton("cross", "", () => change(() => players.splice(seat, 1)), "quiet");
    remove.ariaLabel = t("Remove player {number}", { number });
    remove.disabled = players.length <= design.fewestPlayers;
    return h("li", {}, name, kind, remove);
  }

  /** @param {MatchInHand} match */
  function choose(match) {
    dialog.close();
    onChoice(match);
  }

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    if (players.some(({ computer }) => !computer)) return choose(newMatch(players, oneRound.checked));
    fault.hidden = false;
    fault.textContent = t("At least one player must be a person.");
  }

  const form = h(
    "form",
    { class: "stack", onsubmit: start },
    h("p", { class: "muted" }, t("Several people take turns at this device.")),
    list,
    h("div", { class: "row" }, add),
    design.hasRounds && h("label", { class: "row" }, oneRound, t("Play only one round")),
    fault,
    h(
      "div",
      { class: "row ending" },
      previous && plainButton(t("Back to the last game"), () => choose(previous), "quiet"),
      plainButton(t("Cancel"), () => dialog.close()),
      h("button", { class: "button primary" }, t("Start")),
    ),
  );
  change(() => {});
  const dialog = openDialog(parent, "new-game", t("New game"), (heading) =>
    h("div", { class: "stack" }, heading, form),
  );
}

/**
 * Build the list of players, best first. Each opens to show all that they scored.
 * @param {MatchPosition} position
 * @param {MatchWords} words
 * @param {number} [opened] The seat whose entry starts open.
 */
export function scoreList({ scores, scoring }, words, opened) {
  const seats = [...scores.keys()].sort((one, other) => scores[other] - scores[one]);
  const entries = seats.map((seat) => {
    const events = scoring.filter((event) => event.seat === seat);
    const line = [h("b", {}, words.names[seat]), scoreLabel(), h("span", {}, formatScore(scores[seat]))];
    if (!events.length) return h("div", { class: "score-line" }, line);
    const reasons = events.map((event) => h("li", { class: event.kind }, words.sentence(event)));
    return h(
      "details",
      { open: seat === opened },
      h("summary", { class: "score-line" }, line),
      h("ul", {}, reasons),
    );
  });
  return h(
    "div",
    { class: "score-list", role: "list" },
    entries.map((entry) => h("div", { role: "listitem" }, entry)),
  );
}

/**
 * @param {HTMLElement} parent
 * @param {MatchPosition} position
 * @param {MatchWords} words
 */
export function showScores(parent, position, words) {
  const list = scoreList(position, words, position.viewer ?? undefined);
  const close = actionButton("cross", t("Close"), () => dialog.close());
  const dialog = openDialog(parent, "new-game", t("Scores"), (heading) =>
    h("div", { class: "stack" }, heading, list, h("div", { class: "row ending" }, close)),
  );
}
