/** The words for a match: its players, what has happened, and what there is to decide. */

import { h } from "../../core/dom.js";
import { joinList, locale, t } from "../../core/words.js";
import { cardName } from "../table/card-words.js";

/** @import { MatchDesign, MatchEvent, MatchMove, Player } from "./types.js" */

/** @typedef {{name: string, other: string, card: string, cards: string, suit: string, place: string, count: number, points: string}} Blanks */

/** @type {Record<string, (blanks: Blanks) => string>} By an event's kind. */
const SENTENCES = {
  deals: (blanks) => t("{name} deals round {count}, and turns up {card}.", blanks),
  plays: (blanks) => t("{name} plays {card}.", blanks),
  draws: (blanks) =>
    blanks.cards
      ? t("{name} draws {cards}.", blanks)
      : t({ one: "{name} draws a card.", other: "{name} draws {count} cards." }, blanks),
  passes: (blanks) => t("{name} passes.", blanks),
  misses: (blanks) => t("{name} misses a turn.", blanks),
  names: (blanks) => t("{name} names {suit}.", blanks),
  calls: (blanks) => t("{name} calls “Last card!”", blanks),
  catches: (blanks) => t("{name} catches {other}, who did not call “Last card!”", blanks),
  challenges: (blanks) => t("{name} challenges {other}.", blanks),
  shows: (blanks) => (blanks.cards ? t("{name} shows {cards}.", blanks) : ""),
  bluffed: (blanks) => t("{name} was bluffing.", blanks),
  played_fair: (blanks) => t("{name} was not bluffing.", blanks),
  reshuffles: () => t("The discards are shuffled into a new stock."),
  goes_out: (blanks) => t("{name} wins round {count}.", blanks),
  scores_hand: (blanks) => t("{points} for the hand of {other}: {cards}.", blanks),
  seats: (blanks) => t("{name} seats {card}: {place}.", blanks),
  swaps: (blanks) => t("{name} swaps {card} for a joker: {place}.", blanks),
  goes_to_bar: (blanks) => t("{name} puts {card} at the bar: {points}.", blanks),
  scores_table: (blanks) => t("{points} for {count} guests of mixed nations ({suit}).", blanks),
  scores_one_nation: (blanks) => t("{points} for {count} guests of one nation ({suit}).", blanks),
  shrinks: (blanks) => t("The hand of {name} shrinks to {count}.", blanks),
  pays_for_hand: (blanks) => t("{points} for the guests that {name} still holds: {cards}.", blanks),
  ends_with_hand: (blanks) => t("The game ends, since {name} has no hand left.", blanks),
  ends_with_bar: () => t("The game ends, since the bar is full."),
  ends_with_chairs: () => t("The game ends, since every chair is taken."),
  ends_with_stock: () => t("The game ends, since the stock is nearly gone."),
  ends_with_passes: () => t("The game ends, since everyone has passed."),
};

/** @type {Record<string, string>} */
export const PROMPTS = {
  play: t("Play a card, or tap the stock to draw one."),
  drawn: t("Play the card that you drew, if it fits, or pass."),
  name: t("Name the suit that must follow."),
  challenge: t("Draw four, or challenge a bluff."),
  seat: t("Seat a guest, put one at the bar, or swap a joker."),
  second: t("Seat a second guest, or end your turn."),
  join: t("Seat a second guest beside the first."),
};

/** @type {Record<string, string>} What a newcomer needs to know for some of the prompts. */
export const ADVICE = {
  challenge: t(
    "It is a bluff if they held the suit that had to follow. Then they draw four; if not, you draw six.",
  ),
};

/** @type {Record<string, string>} By a move's action. */
const LABELS = {
  pass: t("Pass"),
  end: t("End turn"),
  accept: t("Draw four"),
  challenge: t("Challenge"),
  call: t("Last card!"),
  catch: t("You did not call!"),
  deal: t("Next round"),
};

/** @param {number} score */
export function formatScore(score) {
  return score.toLocaleString(locale).replace("-", "−");
}

/** Build what a screen reader hears between a player's name and their score. */
export function scoreLabel() {
  return h("small", { class: "visually-hidden" }, t(", score: "));
}

/** @param {number} points */
export function signed(points) {
  return (points > 0 ? "+" : "") + formatScore(points);
}

/**
 * Return a player's name, or else number them by their seat.
 * @param {Player} player
 * @param {number} seat
 */
export function playerName({ name, computer }, seat) {
  const number = seat + 1;
  return name || (computer ? t("Computer {number}", { number }) : t("Player {number}", { number }));
}

export class MatchWords {
  /**
   * @param {MatchDesign} design
   * @param {Player[]} players
   */
  constructor(design, players) {
    this.design = design;
    this.names = players.map(playerName);
  }

  /** @param {MatchEvent} event */
  sentence({ seat, kind, cards, number, suit, place, other, points }) {
    const names = cards.map((face) => cardName(this.design, face));
    return SENTENCES[kind]({
      name: this.names[seat],
      other: this.names[other ?? seat],
      card: names[0],
      cards: joinList(names),
      suit: this.design.suits[suit]?.name,
      place: place === null ? "" : this.pileName("chairs", place),
      count: number,
      points: signed(points),
    });
  }

  /** @param {MatchMove} move One that a button makes. */
  label({ action, suit }) {
    return suit ? this.design.suits[suit].name : LABELS[action];
  }

  /**
   * Find a pile's spot on the mat, or return -1.
   * @param {string} place
   * @param {number} at
   */
  spotOf(place, at) {
    return this.design.spots.findIndex((spot) => spot.place === place && spot.number === at + 1);
  }

  /**
   * Name a pile. A chair is told with its nations and a stool with its points, which only the mat shows.
   * @param {string} place
   * @param {number} at
   */
  pileName(place, at) {
    const { spots, chairs, stools, suits } = this.design;
    if (place === "hands") return t("Hand of {name}", { name: this.names[at] });
    const label = spots[this.spotOf(place, at)]?.label ?? t("Stock");
    if (place === "chairs") return `${label} (${chairs[at]?.map((nation) => suits[nation].name).join(", ")})`;
    return place === "stools" ? `${label} (${signed(stools[at])})` : label;
  }
}
