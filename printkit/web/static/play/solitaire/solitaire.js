/** A solitaire on the table: its moves, Undo, Hint, Show me and new games. The server has all the rules. */

import { AppError } from "../../core/api.js";
import { actionButton, announce, h, icon, setAttribute, setChildren } from "../../core/dom.js";
import { choiceLabel } from "../../core/labels.js";
import { noticeText } from "../../core/notices.js";
import { isSame } from "../../core/project.js";
import { joinList, t } from "../../core/words.js";
import { OpenRecord, solitaireRecords } from "../kept-games.js";
import { cardName } from "../table/card-words.js";
import { Table } from "../table/table.js";
import { askForGame } from "./new-game.js";

/** @import { GameSetup } from "../screen.js" */
/** @import { Attempt, Move } from "../table/types.js" */
/** @import { Choice } from "./new-game.js" */
/** @import { Deal, GameInHand, Hint, KeptSolitaire, NamedMove, Refusal, SolitaireDesign, SolitairePosition } from "./types.js" */

// Show me's pause after a move, and after turning a card, in milliseconds.
const MOVE_PAUSE = 600;
const TURN_PAUSE = 300;

/** @param {GameSetup} setup */
export function startSolitaire(setup) {
  return new Solitaire(setup).start();
}

/** @type {(deal: Deal) => GameInHand} */
const newGame = ({ number, level, solution = [] }) => ({
  began: Date.now(),
  number,
  level: level ?? undefined,
  steps: [],
  done: 0,
  solution,
  shown: false,
});

/** @param {GameInHand} game */
const soFar = ({ number, steps, done }) => ({ number, steps: steps.slice(0, done) });

/** @type {(game: GameInHand, position: SolitairePosition) => GameInHand} */
const atPosition = (game, { done, won }) => ({ ...game, done, over: won });

/** @type {(error: unknown) => never} */
function rewordUnprintable(error) {
  if (!(error instanceof AppError) || error.notice.code !== "deals.not_printed") throw error;
  throw new AppError(t("Only deals with a known win are printed. New game gives one of any level."));
}

class Solitaire {
  /** @type {SolitaireDesign} */ #design;
  /** @type {SolitairePosition | undefined} */ #position;
  /** @type {AbortController | undefined} Present while Show me plays. */ #showing;
  #setup;
  #frame;
  #table;
  #record;
  #undo = actionButton("undo", t("Undo"), () => this.#act(() => this.#goTo(this.#game.done - 1)));
  #redo = actionButton("redo", t("Redo"), () => this.#act(() => this.#goTo(this.#game.done + 1)));
  #hint = actionButton("bulb", t("Hint"), () => this.#giveHint());
  #showMe = actionButton("play", t("Show me"), () => this.#toggleShowing());
  #safeMoves = h("input", { type: "checkbox", class: "switch" });

  /** @param {GameSetup} setup */
  constructor(setup) {
    const { design, frame, signal } = (this.#setup = setup);
    this.#design = design;
    this.#frame = frame;
    const unplayed = { current: newGame(design.firstDeal), wins: [], safe_moves: true };
    this.#record = new OpenRecord(solitaireRecords, setup, unplayed);
    /** @param {Attempt} attempt */
    const onAttempt = (attempt) => {
      this.#stopShowing();
      return this.#play(attempt, this.#kept.safe_moves);
    };
    /** @param {AppError} error */
    const onError = (error) => {
      this.#stopShowing();
      frame.showError(error);
    };
    this.#table = new Table(design, { onMove: onAttempt, onIllegal: onAttempt, onError }, signal);
    this.#table.setPiles(this.#design.spots.map(({ label }, spot) => ({ name: label, spot })));
    this.#table.element.classList.add("solitaire");
    frame.setTable(this.#table.element);
    this.#addControls();
  }

  get #kept() {
    return this.#record.content;
  }

  get #game() {
    return this.#kept.current;
  }

  async start() {
    const { warnings } = this.#design;
    const { signal } = this.#setup;
    await this.#record.follow(this.#table, (kept) => this.#showKept(kept));
    if (warnings.length) this.#frame.say(noticeText(warnings[0]));
    signal.addEventListener("abort", () => this.#stopShowing());
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  #addControls() {
    const frame = this.#frame;
    this.#safeMoves.addEventListener("change", () => {
      const isOn = this.#safeMoves.checked;
      this.#table.enqueue(() => this.#record.save({ safe_moves: isOn }));
    });
    const printDeal = () => frame.print("deals", { number: String(this.#game.number) }, rewordUnprintable);
    frame.setControls(
      [this.#undo, this.#redo, this.#hint, this.#showMe, this.#newGameButton()],
      [
        actionButton("download", t("Print this deal"), printDeal, "quiet"),
        actionButton("restart", t("Restart this deal"), () => this.#act(() => this.#goTo(0)), "quiet"),
        this.#design.hasSafeMoves && h("label", {}, this.#safeMoves, t("Move safe cards by themselves")),
      ],
    );
  }

  #newGameButton(className = "") {
    const ask = () =>
      askForGame(this.#frame.element, this.#design, this.#kept.previous, (choice) => this.#deal(choice));
    return actionButton("shuffle", t("New game"), ask, className);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Escape") this.#stopShowing();
    const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    (letter === "y" || shiftKey ? this.#redo : this.#undo).click();
  }

  /**
   * Do what a button asks, after any earlier input.
   * @param {() => Promise<unknown>} action
   */
  #act(action) {
    this.#stopShowing();
    return this.#table.enqueue(action);
  }

  /**
   * Ask the server for the position of a game, perhaps after a further move.
   * @param {GameInHand} game
   * @param {object} [more]
   */
  #askPosition(game, more) {
    return this.#setup.ask("solitaire/position", { ...soFar(game), ...more });
  }

  /**
   * Show a game that was kept. If its rules have changed since, it is shown as far as they allow.
   * @param {KeptSolitaire} kept
   */
  async #showKept(kept) {
    this.#stopShowing();
    const position = await this.#askPosition(kept.current);
    this.#record.content = { ...kept, current: atPosition(kept.current, position) };
    this.#show(position);
    if (position.done < kept.current.done)
      this.#frame.say(t("The rules have changed, so the game goes on from its last legal move."));
  }

  /**
   * Make a move, or say which rule forbids it.
   * @param {Attempt} move
   * @param {boolean} withSafeMoves
   */
  async #play(move, withSafeMoves) {
    const answer = await this.#askPosition(this.#game, { move, safe_moves: withSafeMoves });
    if ("illegal" in answer) return this.#frame.say(this.#describeRefusal(answer));
    const { began, number } = this.#game;
    const shown = this.#game.shown || Boolean(this.#showing);
    const current = atPosition(
      { ...this.#game, steps: [...soFar(this.#game).steps, answer.step], shown },
      answer,
    );
    const { wins } = this.#kept;
    const isNewWin = answer.won && !shown && !wins.some((win) => win.began === began);
    this.#record.save({
      current,
      wins: isNewWin ? [...wins, { began, number, score: answer.score ?? undefined }] : wins,
    });
    // A win may send dozens of cards home, which nobody wants to hear.
    announce(
      this.#show(answer)
        .slice(0, answer.won ? 1 : undefined)
        .join(" "),
    );
    if (!answer.won) return;
    this.#table.celebrate();
    this.#frame.focusResult();
  }

  /** @param {Refusal} refusal */
  #describeRefusal({ illegal, fitting = [], nextPile = null }) {
    const cards = joinList(
      fitting.map((face) => cardName(this.#design, face)),
      "disjunction",
    );
    const sentences = [
      illegal && noticeText(illegal),
      cards && t("The gap takes {cards}.", { cards }),
      nextPile !== null && t("The next is {pile}.", { pile: this.#design.spots[nextPile].label }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** @param {number} done How many of the game's steps are to be on the table. */
  async #goTo(done) {
    const game = this.#game;
    if (done < 0 || done > game.steps.length || done === game.done) return;
    const position = await this.#askPosition({ ...game, done });
    this.#record.save({ current: atPosition(game, position) });
    const changes = this.#show(position);
    const isOneStep = Math.abs(done - game.done) === 1;
    const heading = done < game.done ? t("Undone.") : t("Redone.");
    announce(
      isOneStep
        ? [heading, ...changes].join(" ")
        : t("The game is back at move {number}.", { number: position.moveCount }),
    );
  }

  /** @param {Choice} choice */
  async #deal({ level, number, resume }) {
    this.#stopShowing();
    /** @type {Deal | undefined} */
    const deal =
      resume ??
      (number
        ? { number }
        : await this.#frame.search.run(t("Finding a deal…"), (call) =>
            this.#setup.ask("solitaire/deal", { level }, call),
          ));
    if (!deal) return;
    await this.#act(async () => {
      const game = resume ?? newGame(deal);
      const position = await this.#askPosition(game);
      this.#record.save(this.#record.withGame(atPosition(game, position)));
      this.#show(position);
      announce(t("Deal {number} is on the table.", { number: String(game.number) }));
      this.#table.focus();
    });
  }

  /**
   * Show a position of the game in hand, and return sentences that tell what has changed.
   * @param {SolitairePosition} position
   */
  #show(position) {
    const { won, score, moveCount, moves } = (this.#position = position);
    const { number, level, steps, done, shown } = this.#game;
    const { wins } = this.#kept;
    const frame = this.#frame;
    const best = Math.max(0, ...wins.map((win) => win.score ?? 0));
    // A hint that is on its way is for a position that has gone.
    frame.search.cancel();
    frame.say("");
    frame.setFacts(
      t("Deal {number}", { number: String(number) }),
      level && choiceLabel("level", level),
      score === null ? t("Moves: {moves}", { moves: moveCount }) : t("Score: {score}", { score }),
      t("Wins: {wins}", { wins: wins.length }),
      best > 0 && t("Best score: {score}", { score: best }),
    );
    setAttribute(this.#undo, "aria-disabled", !done);
    setAttribute(this.#redo, "aria-disabled", done === steps.length);
    for (const button of [this.#hint, this.#showMe]) setAttribute(button, "aria-disabled", won);
    this.#safeMoves.checked = this.#kept.safe_moves;
    if (won) {
      const inMoves = t({ one: "It took 1 move.", other: "It took {count} moves." }, { count: moveCount });
      frame.showResult(
        shown ? t("That is how it is won") : t("You have won!"),
        h("p", {}, score === null ? inMoves : t("The score is {score}.", { score })),
        this.#newGameButton("primary"),
      );
    } else {
      frame.showResult("");
      if (position.isOutOfScore) frame.say(t("The score has reached 0, so the game is lost."));
      else if (!moves.length) frame.say(t("No move is left. Hint finds where the game could still be won."));
    }
    return this.#table.show(position);
  }

  /**
   * Find a win from here, and return its moves. If there is none to give, say why.
   * @returns {Promise<NamedMove[] | undefined>}
   */
  async #findWin() {
    await this.#table.enqueue(() => {});
    if (this.#position?.won) return;
    this.#frame.say("");
    const hint = await this.#search(t("Looking for a win…"), false);
    if (hint?.verdict === "winnable") return hint.moves;
    if (hint?.verdict === "undecided")
      this.#frame.say(t("printkit cannot tell whether this game can still be won."));
    else if (hint) await this.#offerWayBack();
  }

  /** Say at once that the game is lost, and then look for the last position that was not. */
  async #offerWayBack() {
    const frame = this.#frame;
    if (!this.#game.done) return frame.say(t("This deal cannot be won."), this.#newGameButton("small"));
    const verdict = t("This game can no longer be won.");
    frame.say(verdict);
    const hint = await this.#search(t("Looking for a way back…"), true);
    if (!hint) return;
    const { steps } = hint;
    if (steps === null)
      return frame.say(
        t("This game cannot be won, and no earlier win was found."),
        this.#newGameButton("small"),
      );
    const goBack = () => this.#act(() => this.#goTo(steps)).then(() => this.#table.focus());
    frame.say(verdict, actionButton("undo", t("Go back to where it could"), goBack, "small"));
  }

  /**
   * Have the server search, and keep any win that it finds for later hints to follow.
   * @param {string} doing
   * @param {boolean} isWayBack
   */
  async #search(doing, isWayBack) {
    const request = { ...soFar(this.#game), solution: this.#game.solution, way_back: isWayBack };
    /** @type {Hint | undefined} */
    const hint = await this.#frame.search.run(doing, (call) =>
      this.#setup.ask("solitaire/hint", request, call),
    );
    if (hint && hint.steps !== null) {
      const solution = [...request.steps.slice(0, hint.steps).flat(), ...hint.moves];
      this.#record.save({ current: { ...this.#game, solution } });
    }
    return hint;
  }

  /** @param {NamedMove} named */
  #findMove(named) {
    return this.#position?.moves.find((move) => isSame(move.named, named));
  }

  async #giveHint() {
    this.#stopShowing();
    const [first] = (await this.#findWin()) ?? [];
    const move = first && this.#findMove(first);
    if (!move) return;
    this.#table.mark(move);
    this.#frame.say(this.#describe(move));
  }

  /** @param {Move} move */
  #describe({ source, at, cards, target, tap }) {
    if (tap)
      return tap === "source"
        ? t("Turn the next card.")
        : t("Turn the cards over, and go through them again.");
    const card = cardName(this.#design, this.#position?.piles[source][at].face ?? null);
    const [from, to] = [source, target].map((spot) => this.#design.spots[spot].label);
    return t(
      {
        one: "Move {card} from {from} to {to}.",
        other: "Move {count} cards, starting with {card}, from {from} to {to}.",
      },
      { card, from, to, count: cards },
    );
  }

  /** Play out a win, or stop doing so. */
  async #toggleShowing() {
    if (this.#showing) return this.#stopShowing();
    const showing = (this.#showing = new AbortController());
    setChildren(this.#showMe, icon("stop"), t("Stop"));
    for (const named of (await this.#findWin()) ?? []) {
      const move = this.#findMove(named);
      if (!move || showing.signal.aborted) break;
      await this.#table.enqueue(() => showing.signal.aborted || this.#play(move, false));
      await new Promise((resolve) => setTimeout(resolve, move.tap ? TURN_PAUSE : MOVE_PAUSE));
    }
    if (!showing.signal.aborted) this.#stopShowing();
  }

  #stopShowing() {
    if (!this.#showing) return;
    this.#frame.search.cancel();
    this.#showing.abort();
    this.#showing = undefined;
    setChildren(this.#showMe, icon("play"), t("Show me"));
  }
}
