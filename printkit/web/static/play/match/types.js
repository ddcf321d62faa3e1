/** Types of the JSON for a match of Mendicot or GlobalCafe. A seat is a player's number, from 0. */

/** @import { KeptHead } from "../kept-games.js" */
/** @import { Card, Design, Move, Position } from "../table/types.js" */

/** @typedef {{seat: number, action: string, card?: string, suit?: string, chair?: number}} MatchMove */
/** @typedef {{name: string, computer: boolean}} Player */

/**
 * routes/kept_games.py says what each of these means.
 * @typedef {{began: number, seed: number, players: Player[], one_round: boolean, steps: MatchMove[][], over?: boolean}} MatchInHand
 * @typedef {KeptHead & {current: MatchInHand, previous?: MatchInHand, wins: {began: number}[], quick: boolean}} KeptMatches
 */

/**
 * Something that happened to the player in one seat. Its `cards` are faces, and are left out if secret.
 * @typedef {{seat: number, kind: string, cards: number[], number: number, suit: string, place: number | null, other: number | null, points: number, scoredOn: [string, number] | null}} MatchEvent
 */

/** @typedef {Move & {move: MatchMove, playedCopy?: number}} CardMove Of two copies, the one at `playedCopy` is played. */

/**
 * @typedef {object} MatchState
 * @property {[string, number][]} places Each pile's place, and its number there from 0. A hand's is its seat.
 * @property {(Card & {countsAs?: string})[][]} piles A joker is turned to the table of its nation.
 * @property {CardMove[]} moves
 * @property {MatchMove[]} buttons The legal moves that move no card.
 * @property {MatchMove | null} hint
 * @property {MatchMove | null} next The move that follows by itself.
 * @property {number | null} viewer The seat whose view this is.
 * @property {number | null} awaited The person who must take the device before their hand is shown.
 * @property {number} turn
 * @property {number[]} scores
 * @property {number[]} winners None until the match is over.
 * @property {number} done How many of the moves were legal.
 * @property {number} eventCount
 * @property {MatchEvent[]} events The latest.
 * @property {MatchEvent[]} scoring All that explain the scores.
 * @property {string} prompt What must be decided.
 * @property {string} [suit] That must follow.
 * @property {number} [direction]
 * @property {number} [round]
 */
/** @typedef {MatchState & Omit<Position, "piles" | "moves">} MatchPosition */

/**
 * @typedef {object} MatchFacts
 * @property {number} fewestPlayers
 * @property {number} mostPlayers
 * @property {boolean} hasRounds
 * @property {Record<string, {name: string, colour: string, path: string}>} suits By the names that moves use.
 * @property {string[][]} chairs The nations of each one's tables.
 * @property {number[]} stools The points of each.
 */
/** @typedef {Design & MatchFacts} MatchDesign */

export {};
