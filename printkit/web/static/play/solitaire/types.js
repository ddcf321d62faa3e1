/** Types of the JSON for a solitaire. */

/** @import { Notice } from "../../core/types.js" */
/** @import { KeptHead } from "../kept-games.js" */
/** @import { Design, Move, Position } from "../table/types.js" */

/** @typedef {[string, string, number]} NamedMove As in a deal's JSON: from, to and how many cards. */
/** @typedef {{number: number, level?: string | null, solution?: NamedMove[]}} Deal */
/** @typedef {Design & {levels: string[], lastDeal: number, hasSafeMoves: boolean, firstDeal: Deal, warnings: Notice[]}} SolitaireDesign */

/**
 * routes/kept_games.py says what each of these means.
 * @typedef {Deal & {began: number, steps: NamedMove[][], done: number, shown?: boolean, over?: boolean}} GameInHand
 * @typedef {{began: number, number: number, score?: number | null}} Win
 * @typedef {KeptHead & {current: GameInHand, previous?: GameInHand, wins: Win[], safe_moves: boolean}} KeptSolitaire
 */

/**
 * @typedef {object} SolitaireState
 * @property {(Move & {named: NamedMove})[]} moves
 * @property {NamedMove[]} step The move that was asked for, and the safe moves that followed it.
 * @property {number} done How many of the steps were legal.
 * @property {number} moveCount
 * @property {number | null} score
 * @property {boolean} won
 * @property {boolean} isOutOfScore
 */
/** @typedef {SolitaireState & Omit<Position, "moves">} SolitairePosition */

/** @typedef {{illegal: Notice | null, fitting?: number[], nextPile?: number | null}} Refusal With the faces that a gap would take, or the pile to start first. */
/** @typedef {{verdict: string, steps: number | null, moves: NamedMove[]}} Hint `moves` win after so many `steps`. */

export {};
