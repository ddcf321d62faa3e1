/** A match of Mendicot or GlobalCafe, against computer players or round one device. The server has all the rules. */

import { onReconnect } from "../../core/connection.js";
import { actionButton, announce, h, loadStyles, setAttribute, setChildren } from "../../core/dom.js";
import { noticeText } from "../../core/notices.js";
import { isSame } from "../../core/project.js";
import { joinList, t } from "../../core/words.js";
import { plainButton } from "../dialog.js";
import { matchRecords, OpenRecord } from "../kept-games.js";
import { cardName } from "../table/card-words.js";
import { askForPlayers, newMatch, scoreList, showScores } from "./dialogs.js";
import { MatchTable, suitSymbol } from "./match-table.js";
import { ADVICE, PROMPTS } from "./match-words.js";

/** @import { CardMove, KeptMatches, MatchDesign, MatchInHand, MatchMove, MatchPosition } from "./types.js" */
/** @import { GameSetup } from "../screen.js" */
/** @import { Attempt } from "../table/types.js" */

const PAUSE = 950; // milliseconds before each move that follows by itself
const FIRST_PLAYERS = [false, true, true].map((computer) => ({ name: "", computer }));

/** @param {GameSetup} setup */
export async function startMatch(setup) {
  await loadStyles(new URL("match.css", import.meta.url));
  await new Match(setup).start();
}

class Match {
  /** @type {MatchDesign} */ #design;
  /** @type {MatchPosition | undefined} */ #position;
  /** @type {number | null} The last person to have said that they have the device. */ #holder = null;
  /** @type {Map<number | null, number>} How many events each viewer had been told of at their last move. */
  #eventsTold = new Map();
  #timer = 0;
  #setup;
  /** @type {GameSetup["frame"]} */ #frame;
  #view;
  #record;
  #log = h("ol", { class: "match-log", tabindex: 0, "aria-label": t("Latest moves") });
  #undo = actionButton("undo", t("Undo"), () => this.#act(() => this.#takeBack()));
  #hint = actionButton("bulb", t("Hint"), () => this.#act(() => this.#giveHint()));
  #quick = h("input", { type: "checkbox", class: "switch" });

  /** @param {GameSetup} setup */
  constructor(setup) {
    const { design, frame, signal } = (this.#setup = setup);
    [this.#design, this.#frame] = [design, frame];
    const unplayed = { current: newMatch(FIRST_PLAYERS, false), wins: [], quick: false };
    this.#record = new OpenRecord(matchRecords, setup, unplayed);
    this.#view = new MatchTable(
      design,
      {
        onMove: (move) => this.#moveCard(move),
        onIllegal: (attempt) => this.#explain(attempt),
        onError: (error) => frame.showError(error),
      },
      signal,
    );
    frame.setTable(this.#view.table.element);
    const scores = () => this.#position && showScores(frame.element, this.#position, this.#view.words);
    this.#quick.addEventListener("change", () => {
      const quick = this.#quick.checked;
      this.#act(async () => this.#record.save({ quick }));
    });
    frame.setControls(
      [this.#undo, this.#hint, actionButton("dots", t("Scores"), scores), this.#newGameButton()],
      [h("label", {}, this.#quick, t("Computer players move at once")), this.#log],
    );
  }

  get #kept() {
    return this.#record.content;
  }

  get #match() {
    return this.#kept.current;
  }

  async start() {
    const { signal } = this.#setup;
    await this.#record.follow(this.#view.table, (kept) => this.#showKept(kept));
    // The shuffle is chosen by chance, so even an unplayed match would be lost.
    if (!this.#record.exists) this.#record.save({});
    onReconnect(() => this.#scheduleNextMove(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  #newGameButton(className = "") {
    /** @param {MatchInHand} current */
    const begin = async (current) => {
      await this.#showKept(this.#record.withGame(current));
      this.#record.save({});
      if (!this.#frame.focusResult()) this.#view.table.focus();
    };
    const ask = () =>
      askForPlayers(this.#frame.element, this.#design, this.#kept, (match) => this.#act(() => begin(match)));
    return actionButton("shuffle", t("New game"), ask, className);
  }

  /**
   * Do something after any earlier input.
   * @param {() => Promise<unknown>} action
   */
  #act(action) {
    return this.#view.table.enqueue(action);
  }

  /**
   * Ask the server about a match.
   * @param {MatchInHand} match
   * @param {object} [more]
   */
  #ask(match, more) {
    return this.#setup.ask("match/position", { match, holder: this.#holder, ...more });
  }

  /**
   * Show a match that is new or was kept. If its rules have changed since, it is shown as far as they allow.
   * @param {KeptMatches} kept
   */
  async #showKept(kept) {
    const isSameMatch = this.#position && kept.current.began === this.#match.began;
    /** @type {MatchPosition} */
    const position = await this.#ask(kept.current, isSameMatch ? {} : { holder: null });
    const steps = firstMoves(kept.current.steps, position.done);
    this.#record.content = { ...kept, current: { ...kept.current, steps } };
    if (!isSameMatch) {
      [this.#holder, this.#position] = [null, undefined];
      this.#eventsTold.clear();
      this.#view.seat(kept.current.players, position.places);
    }
    this.#show(position);
    if (position.done < kept.current.steps.flat().length)
      this.#frame.say(t("The rules have changed, so the game goes on from its last legal move."));
  }

  /** @param {CardMove} cardMove */
  async #moveCard(cardMove) {
    const position = /** @type {MatchPosition} */ (this.#position);
    const alike = position.moves.filter(
      ({ source, at, target }) =>
        source === cardMove.source && at === cardMove.at && target === cardMove.target,
    );
    if (alike.length === 1) {
      this.#view.followCopy(position, cardMove);
      return this.#play(cardMove.move);
    }
    const prompt = t("Which nation does the joker take?");
    const buttons = alike.map(({ move }) => this.#moveButton(move));
    this.#view.ask(prompt, buttons);
    this.#view.table.mark(cardMove);
    announce(prompt);
    buttons[0].focus();
  }

  /** @param {MatchMove} move A person's, which starts a new step. */
  #play(move) {
    this.#eventsTold.set(move.seat, this.#position?.eventCount ?? 0);
    // A new hand is shown to nobody until they have said that they have the device.
    if (move.action === "deal") this.#holder = null;
    return this.#goTo([...this.#match.steps, [move]]);
  }

  /** Make the move that follows by itself, if there is one, after a pause in which to see the last. */
  #scheduleNextMove() {
    clearTimeout(this.#timer);
    const position = this.#position;
    const move = position?.next;
    if (!move || this.#setup.signal.aborted) return;
    const make = async () => {
      const { steps } = this.#match;
      if (position === this.#position) await this.#goTo(steps.with(-1, [...steps[steps.length - 1], move]));
    };
    this.#timer = setTimeout(() => this.#act(make), this.#kept.quick ? 0 : PAUSE);
  }

  async #takeBack() {
    if (this.#match.steps.length < 2) return;
    await this.#goTo(this.#match.steps.slice(0, -1));
    announce(`${t("Undone.")} ${this.#prompt()}`);
  }

  /** @param {MatchMove[][]} steps */
  async #goTo(steps) {
    /** @type {MatchPosition} */
    const position = await this.#ask({ ...this.#match, steps });
    const { players, began } = this.#match;
    const { winners, done } = position;
    const current = { ...this.#match, steps: firstMoves(steps, done), over: winners.length > 0 };
    const isWin = players.some(({ computer }) => computer) && winners.some((seat) => !players[seat].computer);
    const isNewWin = isWin && !this.#kept.wins.some((win) => win.began === began);
    const wins = isNewWin ? [...this.#kept.wins, { began }] : this.#kept.wins;
    this.#record.save({ current, wins });
    this.#show(position);
  }

  /** @param {Attempt} attempt */
  async #explain(attempt) {
    if (!attempt.cards && attempt.target === null) return;
    const { illegal } = await this.#ask(this.#match, { attempt });
    this.#frame.say(illegal ? noticeText(illegal) : "");
  }

  /** Say what a computer player would do in the viewer's seat. */
  async #giveHint() {
    /** @type {MatchPosition} */
    const { hint, moves, places, piles } = await this.#ask(this.#match, { hint: true });
    if (!hint) return;
    const { table, words } = this.#view;
    const cardMove = moves.find(({ move }) => isSame(move, hint));
    table.mark(cardMove);
    if (!cardMove) return this.#frame.say(t("Press “{button}”.", { button: words.label(hint) }));
    const face = piles[cardMove.source][cardMove.at]?.face ?? null;
    if (face === null) return this.#frame.say(t("Draw a card."));
    const blanks = { card: cardName(this.#design, face), place: words.pileName(...places[cardMove.target]) };
    this.#frame.say(
      hint.action === "play" ? t("Play {card}.", blanks) : t("Put {card} here: {place}.", blanks),
    );
  }

  /** @param {MatchMove} move */
  #moveButton(move, className = move.action === "call" || move.action === "catch" ? "primary" : "") {
    const position = this.#position;
    const isStillLegal = () =>
      position === this.#position || this.#position?.buttons.some((each) => isSame(each, move));
    const onclick = () => this.#act(async () => isStillLegal() && this.#play(move));
    const symbol = move.suit && suitSymbol(this.#design.suits[move.suit]);
    return plainButton([symbol, this.#view.words.label(move)], onclick, className);
  }

  /** Say whose turn it is, or what the viewer must decide. */
  #prompt() {
    const { viewer, turn, prompt, winners, next } = /** @type {MatchPosition} */ (this.#position);
    if (winners.length || prompt === "deal") return "";
    if (viewer !== turn) return t("It is the turn of {name}.", { name: this.#view.words.names[turn] });
    return next?.seat === viewer ? t("No card fits, so the turn passes.") : PROMPTS[prompt];
  }

  /** @param {MatchPosition} position */
  #show(position) {
    const before = this.#position;
    const { viewer, events, eventCount, buttons, moves, round } = (this.#position = position);
    const { words } = this.#view;
    const { wins, quick } = this.#kept;
    /** @param {number} count How many of the match's events to leave out. */
    const latest = (count) => events.slice(Math.max(events.length - eventCount + count, 0));
    /** @param {number} count */
    const since = (count) =>
      latest(count)
        .map((event) => words.sentence(event))
        .filter(Boolean);
    this.#frame.say((viewer === position.turn && ADVICE[position.prompt]) || "");
    this.#frame.setFacts(round && t("Round {round}", { round }), t("Wins: {wins}", { wins: wins.length }));
    this.#quick.checked = quick;
    setAttribute(this.#undo, "aria-disabled", this.#match.steps.length < 2);
    setAttribute(this.#hint, "aria-disabled", !moves.length && !buttons.length);
    this.#view.show(position, latest(this.#eventsTold.get(viewer) ?? eventCount));
    // The button that deals is shown with the scores.
    const choices = buttons.filter(({ action }) => action !== "deal");
    this.#view.ask(
      this.#prompt(),
      choices.map((move) => this.#moveButton(move)),
    );
    const lines = since(0).reverse();
    const fresh = since(this.#eventsTold.get(viewer) ?? eventCount).length;
    setChildren(
      this.#log,
      lines.map((line, at) => h("li", { class: at < fresh && "fresh" }, line)),
    );
    // Someone who has just taken the device, or whom the computers have outrun, is told all that they missed.
    const hasMissed = viewer !== null && (before?.viewer !== viewer || (quick && !position.next));
    const news = since((hasMissed ? this.#eventsTold.get(viewer) : before?.eventCount) ?? 0);
    announce([...news, this.#prompt()].join(" "));
    this.#coverTable(position, before);
    this.#scheduleNextMove();
  }

  /**
   * Cover the table while the device is passed on, between rounds, and at the end.
   * @param {MatchPosition} position
   * @param {MatchPosition | undefined} before
   */
  #coverTable(position, before) {
    const { awaited, winners, buttons, events, turn } = position;
    const { words, table } = this.#view;
    const deal = buttons.find(({ action }) => action === "deal");
    const hadFocus = Boolean(document.activeElement?.closest(".play-result"));
    if (awaited !== null) {
      const name = words.names[awaited];
      const take = async () => {
        this.#show(await this.#ask(this.#match, { holder: awaited }));
        this.#holder = awaited;
      };
      const button = plainButton(t("Show my cards"), () => this.#act(take), "primary");
      this.#holder = null;
      this.#frame.showResult(t("Pass the device to {name}", { name }), button);
    } else if (winners.length || deal) {
      const names = joinList((deal ? [turn] : winners).map((seat) => words.names[seat]));
      const ending = events.findLast(({ kind }) => kind.startsWith("ends_"));
      const list = scoreList(position, words, deal ? turn : undefined);
      const button = deal ? this.#moveButton(deal, "primary") : this.#newGameButton("primary");
      this.#frame.showResult(
        deal
          ? t("{names} wins the round", { names })
          : t({ one: "{names} wins!", other: "{names} share the win!" }, { names, count: winners.length }),
        ending && h("p", {}, words.sentence(ending)),
        list,
        button,
      );
      if (before && !before.winners.length && winners.some((seat) => !this.#match.players[seat].computer))
        table.celebrate();
    } else {
      this.#frame.showResult("");
      if (hadFocus) table.focus();
    }
    if (before) this.#frame.focusResult();
  }
}

/**
 * Keep only so many moves of some steps.
 * @param {MatchMove[][]} steps
 * @param {number} count
 */
function firstMoves(steps, count) {
  const legal = new Set(steps.flat().slice(0, count));
  const kept = steps.map((step) => step.filter((move) => legal.has(move)));
  return kept.filter((step, at) => at === 0 || step.length > 0);
}
