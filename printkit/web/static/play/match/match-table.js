/** A match's table: the players round the mat, each with a hand and a score, and what there is to decide. */

import { svgIcon } from "../../../board/dom.js";
import { h, setAttribute, setChildren } from "../../core/dom.js";
import { isSame } from "../../core/project.js";
import { t } from "../../core/words.js";
import { formatScore, MatchWords, scoreLabel, signed } from "./match-words.js";
import { Table } from "../table/table.js";

/** @import { Children } from "../../core/dom.js" */
/** @import { CardMove, MatchDesign, MatchEvent, MatchPosition, Player } from "./types.js" */
/** @import { Handlers } from "../table/table.js" */
/** @import { Key } from "../table/types.js" */

/**
 * Build a suit's symbol, in its colour.
 * @param {MatchDesign["suits"][string]} suit
 */
export function suitSymbol({ colour, path }) {
  const symbol = svgIcon("suit-symbol", "0 0 100 100", path);
  symbol.style.fill = colour;
  return symbol;
}

export class MatchTable {
  #design;
  #others = h("div", { class: "other-seats" });
  #own = h("div", { class: "own-seat" });
  #stock = h("div", { class: "spare-stock" });
  #suit = h("p", { class: "current-suit" });
  #prompt = h("p", { class: "prompt" });
  #buttons = h("div", { class: "row" });
  /** @type {HTMLElement[]} */ #piles = [];
  /** @type {{element: HTMLElement, score: HTMLElement, count: HTMLElement, pile: number}[]} */ #seats = [];
  /** @type {Map<Key, Key>} The keys that the table knows cards by, where two copies have changed places. */
  #keys = new Map();

  /**
   * @param {MatchDesign} design
   * @param {Handlers} handlers
   * @param {AbortSignal} signal
   */
  constructor(design, handlers, signal) {
    this.#design = design;
    this.table = new Table(design, handlers, signal);
    this.words = new MatchWords(design, []);
    const { element, matArea } = this.table;
    element.classList.add("match", design.kind);
    matArea.append(this.#suit);
    matArea.before(this.#others);
    element.append(h("div", { class: "decision" }, this.#stock, this.#prompt, this.#buttons), this.#own);
  }

  /**
   * Clear the table for a match.
   * @param {Player[]} players
   * @param {MatchPosition["places"]} places
   */
  seat(players, places) {
    const words = (this.words = new MatchWords(this.#design, players));
    const spots = places.map(([place, at]) => words.spotOf(place, at));
    this.#keys.clear();
    this.#piles = this.table.setPiles(
      places.map(([place, at], pile) => ({
        name: words.pileName(place, at),
        isFixed: place !== "hands",
        ...(place === "hands" ? { spread: "across" } : spots[pile] >= 0 && { spot: spots[pile] }),
      })),
    );
    const hands = [...places.keys()].filter((pile) => places[pile][0] === "hands");
    this.#seats = hands.map((pile, seat) => {
      const [score, count] = [
        h("span", { class: "score" }),
        h("span", { class: "count", "aria-hidden": true }),
      ];
      const name = h("p", {}, h("b", {}, words.names[seat]), scoreLabel(), score);
      return { element: h("div", { class: "seat" }, name, this.#piles[pile], count), score, count, pile };
    });
    setChildren(
      this.#stock,
      this.#piles.filter((_, pile) => spots[pile] < 0 && !hands.includes(pile)),
    );
  }

  /**
   * Let the copy of a card that the player took be the one that is seen to move.
   * @param {MatchPosition} position
   * @param {CardMove} move
   */
  followCopy({ piles }, { source, at, playedCopy = at }) {
    const [taken, played] = [piles[source][at]?.key, piles[source][playedCopy]?.key];
    const [one, other] = [taken, played].map((key) => this.#keys.get(key) ?? key);
    this.#keys.set(taken, other).set(played, one);
  }

  /**
   * @param {MatchPosition} position
   * @param {MatchEvent[]} news What has happened since the viewer last chose a move.
   */
  show(position, news) {
    const { viewer, awaited, turn, scores, winners, moves, suit, direction = 1 } = position;
    const piles = position.piles.map((pile) =>
      pile.map(({ key, countsAs, ...card }) => ({
        ...card,
        key: this.#keys.get(key) ?? key,
        note: countsAs && this.#design.suits[countsAs].name,
      })),
    );
    this.#arrangeSeats(viewer ?? awaited ?? 0);
    this.table.show({ piles, moves });
    for (const [seat, { element, score, count, pile }] of this.#seats.entries()) {
      setAttribute(element, "aria-current", seat === turn && !winners.length);
      score.textContent = formatScore(scores[seat]);
      count.textContent = piles[pile][0]?.face === null ? String(piles[pile].length) : "";
    }
    this.#markPlayable(position);
    this.#markPoints(position.places, news);
    const follows = suit && this.#design.suits[suit];
    const label = direction > 0 ? t("Play goes clockwise") : t("Play goes anticlockwise");
    const arrow = h("span", { role: "img", "aria-label": label, title: label }, direction > 0 ? "↻" : "↺");
    setChildren(this.#suit, follows && [suitSymbol(follows), follows.name, scores.length > 2 && arrow]);
  }

  /**
   * Show what there is to decide. The focus goes back to the cards from a button that is gone.
   * @param {string} prompt
   * @param {Children} buttons
   */
  ask(prompt, buttons) {
    const hadFocus = this.#buttons.contains(document.activeElement);
    this.#prompt.textContent = prompt;
    setChildren(this.#buttons, buttons);
    if (hadFocus) this.table.focus();
  }

  /**
   * Show on each guest who has just arrived what they scored.
   * @param {MatchPosition["places"]} places
   * @param {MatchEvent[]} news
   */
  #markPoints(places, news) {
    for (const [pile, place] of places.entries()) {
      const scored = news.filter(({ scoredOn }) => isSame(scoredOn, place));
      const sum = scored.reduce((total, { points }) => total + points, 0);
      setAttribute(this.#piles[pile], "data-points", scored.length > 0 && signed(sum));
    }
  }

  /**
   * Mark the cards in the viewer's hand that have a move.
   * @param {MatchPosition} position
   */
  #markPlayable({ viewer, moves }) {
    const hand = viewer === null ? null : this.#seats[viewer].pile;
    for (const [pile, element] of this.#piles.entries()) {
      for (const [at, card] of element.querySelectorAll(".card").entries()) {
        const canMove = pile === hand && moves.some((move) => move.source === pile && move.at === at);
        card.classList.toggle("playable", canMove);
      }
    }
  }

  /** @param {number} own The seat that is nearest. The others follow it clockwise. */
  #arrangeSeats(own) {
    const [first, ...others] = [...this.#seats.slice(own), ...this.#seats.slice(0, own)];
    if (this.#own.firstChild === first.element) return;
    setChildren(this.#own, first.element);
    setChildren(
      this.#others,
      others.map(({ element }) => element),
    );
  }
}
