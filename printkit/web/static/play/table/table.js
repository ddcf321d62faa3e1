/** A table to play any game on, by dragging, by tapping or with the keyboard. It knows no rules. */

import { toAppError } from "../../core/api.js";
import { announce, h, newId, setAttribute } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { cardName } from "./card-words.js";
import { Cards } from "./cards.js";
import { MatView } from "./mat.js";
import { leapCards, previewMove } from "./motion.js";

/** @import { AppError } from "../../core/api.js" */
/** @import { PileSetup, PlacedCard } from "./cards.js" */
/** @import { Attempt, Design, Key, Move, Position } from "./types.js" */

/**
 * What a game does when a player acts. Later input waits for a promise that either of the first two returns.
 * @typedef {object} Handlers
 * @property {(move: any) => unknown} onMove It is given one of the position's `moves`.
 * @property {(attempt: Attempt) => unknown} onIllegal
 * @property {(error: AppError) => void} onError A picture could not be drawn, or an action failed.
 */

const DRAG_PIXELS = 6; // A press that moves less is a tap.
const DOUBLE_TAP_MS = 450;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Table {
  #design;
  #cards;
  #mat;
  #handlers;
  /** @type {Key | undefined} The card that has been picked up, with a tap or a key or by dragging. */
  #picked;
  /** @type {{key?: Key, time: number}} */
  #lastTap = { time: 0 };
  /** @type {HTMLElement | undefined} The one card or place that Tab reaches. */
  #cursor;
  #pressedBy = "";
  #releasedAt = -Infinity;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Design} design
   * @param {Handlers} handlers
   * @param {AbortSignal} signal
   */
  constructor(design, handlers, signal) {
    const help = h(
      "p",
      { id: newId(), hidden: true },
      t(
        "The arrow keys go from card to card. Enter picks a card up, and puts it down. Shift and Enter make its best move.",
      ),
    );
    const style = {
      "--card-ratio": String(design.card.height / design.card.width),
      "--mat-colour": design.colour,
      "--columns": String(design.sheet.columns),
      "--rows": String(design.sheet.rows),
    };
    const attributes = { class: "play-table", role: "group", "aria-label": t("The cards"), style };
    this.element = h("div", { ...attributes, "aria-describedby": help.id }, help);
    this.#design = design;
    this.#handlers = handlers;
    this.#cards = new Cards(design);
    this.#mat = new MatView(design, this.element, handlers.onError, signal);
    this.matArea = this.#mat.area;
    this.element.append(this.matArea);
    this.element.addEventListener("pointerdown", (event) => this.#onPress(event));
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("contextmenu", (event) => this.#onContextMenu(event));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && target.matches(".card, .place")) this.#setCursor(target);
    });
  }

  /**
   * Make the piles, and return their elements. Those with no spot are for the caller to put in `element`.
   * @param {PileSetup[]} setups
   */
  setPiles(setups) {
    this.#cards.setPiles(setups);
    const { piles } = this.#cards;
    this.#mat.setPiles(
      new Map(piles.flatMap(({ element, spot }) => (spot === undefined ? [] : [[element, spot]]))),
    );
    return piles.map(({ element }) => element);
  }

  /**
   * Show a position, and return sentences that tell a screen reader what has changed.
   * @param {Position} position
   */
  show(position) {
    const hadFocus = document.activeElement === this.#cursor;
    const { pile } = this.#locate(this.#cursor ?? null);
    const sentences = this.#cards.show(position);
    this.#pick(undefined);
    this.mark(undefined);
    // The cursor stays with its pile.
    const focusable = this.#cards.focusableIn(Math.max(pile, 0));
    const cursor = focusable.find((each) => each === this.#cursor && each.matches(".across > *"));
    this.#setCursor(cursor ?? this.#cards.topOf(Math.max(pile, 0)));
    if (hadFocus) this.#cursor?.focus({ preventScroll: true });
    return sentences;
  }

  /**
   * Light up a move, until the position changes.
   * @param {Move | undefined} move
   */
  mark(move) {
    const cards = move && move.tap !== "target" ? this.#cardsOf(move).map(({ element }) => element) : [];
    const target = move && move.tap !== "source" ? [this.#cards.topOf(move.target)] : [];
    this.#setClass("hinted", [...cards, ...target]);
    if (target.length) previewMove(cards, target[0]);
  }

  celebrate() {
    leapCards([...this.#cards.byKey.values()]);
  }

  focus() {
    this.#cursor?.focus({ preventScroll: true });
  }

  /**
   * Do something once the player's earlier actions are done, so that quick input is neither lost nor misread.
   * @param {() => unknown} action
   */
  enqueue(action) {
    this.element.ariaBusy = "true";
    const done = this.#queue.then(() => this.#run(action)).catch(reportError);
    this.#queue = done;
    return done.then(() => this.#queue === done && setAttribute(this.element, "aria-busy", null));
  }

  /** @param {() => unknown} action */
  async #run(action) {
    try {
      await action();
    } catch (caught) {
      const error = toAppError(caught);
      if (error) this.#handlers.onError(error);
    }
  }

  /**
   * Follow a press until it ends as a tap or a drop. A click would be lost if its card moved away meanwhile.
   * @param {PointerEvent} press
   */
  #onPress(press) {
    this.#pressedBy = press.pointerType;
    if (press.button || press.ctrlKey || !press.isPrimary) return;
    const { pile, card } = this.#locate(press.target);
    const key = card?.key;
    const pressing = new AbortController();
    /** @type {HTMLElement[]} */
    let dragged = [];
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY, pointerId }) => {
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (pointerId !== press.pointerId) return;
      if (!dragged.length) {
        const current = this.#find(key);
        if (!current || !this.#canPick(current) || Math.hypot(across, down) < DRAG_PIXELS) return;
        dragged = this.#cardsOf(this.#attempt(current, null)).map(({ element }) => element);
        for (const element of dragged) for (const animation of element.getAnimations()) animation.cancel();
        this.#setClass("dragged", dragged);
        // A :has() selector for this would restyle every card at each move.
        dragged[0].previousElementSibling?.classList.add("uncovered");
        this.#pick(key);
      }
      for (const element of dragged) element.style.translate = `${across}px ${down}px`;
    };
    /** @param {PointerEvent} event */
    const release = ({ type, pointerId, timeStamp }) => {
      if (pointerId !== press.pointerId) return;
      pressing.abort();
      this.#releasedAt = timeStamp;
      if (dragged.length) {
        const covered = type === "pointerup" ? this.#pilesUnder(dragged[0]) : [];
        this.enqueue(() => this.#drop(key, covered, dragged));
      } else if (type === "pointerup") {
        this.enqueue(() => this.#tap(pile, key, timeStamp));
      }
    };
    addEventListener("pointermove", follow, { signal: pressing.signal });
    addEventListener("pointerup", release, { signal: pressing.signal });
    addEventListener("pointercancel", release, { signal: pressing.signal });
  }

  /**
   * List the piles that a card overlaps, the most covered first.
   * @param {HTMLElement} element
   */
  #pilesUnder(element) {
    const card = element.getBoundingClientRect();
    const overlaps = this.#cards.piles.map((pile, at) => {
      const { left, right, top, bottom } = pile.element.getBoundingClientRect();
      const across = Math.min(right, card.right) - Math.max(left, card.left);
      const down = Math.min(bottom, card.bottom) - Math.max(top, card.top);
      return { at, area: Math.max(across, 0) * Math.max(down, 0) };
    });
    const covered = overlaps.filter(({ area }) => area > (card.width * card.height) / 10);
    return covered.sort((one, other) => other.area - one.area).map(({ at }) => at);
  }

  /**
   * Put dragged cards on the pile that takes them, or have them spring back.
   * @param {Key | undefined} key
   * @param {number[]} covered
   * @param {HTMLElement[]} dragged
   */
  async #drop(key, covered, dragged) {
    const card = this.#find(key);
    const targets = !card || covered[0] === card.pile ? [] : covered;
    const moves = card ? this.#movesOf(card) : [];
    const [move] = targets.flatMap((pile) => moves.filter(({ target }) => target === pile));
    const { position } = this.#cards;
    for (const element of dragged) element.classList.replace("dragged", "dropped");
    if (move) await this.#run(() => this.#handlers.onMove(move));
    for (const name of ["dropped", "uncovered"]) this.#setClass(name, []);
    if (position === this.#cards.position) this.show({ ...position, moved: [] });
    if (card && !move && targets.length) await this.#handlers.onIllegal(this.#attempt(card, targets[0]));
  }

  /**
   * Take a click that ends no press, such as a screen reader's, as a tap.
   * @param {MouseEvent} event
   */
  #onClick({ target, timeStamp }) {
    if (timeStamp - this.#releasedAt < DOUBLE_TAP_MS) return;
    const { pile, card } = this.#locate(target);
    this.enqueue(() => this.#tap(pile, card?.key, timeStamp));
  }

  /**
   * @param {number} pile Less than 0 for a tap away from all piles.
   * @param {Key | undefined} key
   * @param {number} time
   */
  #tap(pile, key, time) {
    const [card, picked] = [key, this.#picked].map((each) => this.#find(each));
    const isDouble = key === this.#lastTap.key && time - this.#lastTap.time < DOUBLE_TAP_MS;
    this.#lastTap = { time };
    this.#pick(undefined);
    if (pile < 0) return this.#putBack(picked);
    const placing = picked && picked.pile !== pile;
    const tapMove = this.#cards.position.moves.find((move) => move.tap && move[move.tap] === pile);
    const move = (placing && this.#moveTo(picked, pile)) || tapMove;
    if (move) return this.#handlers.onMove(move);
    this.#lastTap = { key, time };
    if (card && isDouble) return this.#makeBestMove(card);
    if (placing) {
      this.#putBack(picked);
      return this.#handlers.onIllegal(this.#attempt(picked, pile));
    }
    if (!card) return picked || this.#handlers.onIllegal({ source: pile, at: 0, cards: 0, target: null });
    if (!this.#canPick(card)) return this.#handlers.onIllegal(this.#attempt(card, null));
    if (card === picked) return this.#putBack(card);
    this.#pick(key);
    announce(t("Picked up: {card}.", { card: cardName(this.#design, card.face) }));
  }

  /** @param {PlacedCard} card */
  #canPick({ face, pile }) {
    return face !== null && !this.#cards.piles[pile].isFixed;
  }

  /** @param {PlacedCard | undefined} card Any that was picked up. */
  #putBack(card) {
    this.#pick(undefined);
    if (card) announce(t("Put back: {card}.", { card: cardName(this.#design, card.face) }));
  }

  /**
   * Find a picked card's move to a pile. A column's top card stands for its run, as those under it are hard to tap.
   * @param {PlacedCard} card
   * @param {number} pile
   */
  #moveTo(card, pile) {
    const isEndOfColumn = card.element.matches(".down > :last-child");
    const others = this.#cards.position.moves.filter((move) => isEndOfColumn && move.source === card.pile);
    return [...this.#movesOf(card), ...others].find(({ target, tap }) => target === pile && !tap);
  }

  /** @param {MouseEvent} event */
  #onContextMenu(event) {
    const { card } = this.#locate(event.target);
    if (!card) return;
    event.preventDefault();
    // A finger that rests on a card is about to drag it.
    if (this.#pressedBy !== "touch") this.enqueue(() => this.#makeBestMove(this.#find(card.key)));
  }

  /** @param {PlacedCard | undefined} card */
  #makeBestMove(card) {
    this.#lastTap = { time: 0 };
    this.#pick(undefined);
    if (!card) return;
    const { moves } = this.#cards.position;
    const move = moves.find(
      ({ source, at, tap }) => source === card.pile && at === card.at && tap !== "target",
    );
    return move ? this.#handlers.onMove(move) : this.#handlers.onIllegal(this.#attempt(card, null));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const { pile } = this.#locate(event.target);
    if (pile < 0 || altKey || ctrlKey || metaKey) return;
    if (key in ARROWS) this.enqueue(() => this.#neighbour(...ARROWS[key])?.focus());
    else if (key === "Escape") this.enqueue(() => this.#putBack(this.#find(this.#picked)));
    else if (key !== "Enter" && key !== " ") return;
    else {
      const time = event.timeStamp;
      // The cursor is read when the key's turn comes, since earlier keys may yet move it.
      this.enqueue(() => {
        const { pile: at, card: under } = this.#locate(this.#cursor ?? null);
        return shiftKey ? this.#makeBestMove(under) : this.#tap(at, under?.key, time);
      });
    }
    event.preventDefault();
  }

  /**
   * Find where an arrow key leads. Left and right go through all piles in turn, and up and down to the nearest.
   * @param {number} across
   * @param {number} down
   */
  #neighbour(across, down) {
    const { piles } = this.#cards;
    const { pile } = this.#locate(this.#cursor ?? null);
    const focusable = this.#cards.focusableIn(pile);
    const along = piles[pile].spread === "down" ? down : across;
    const next = along && focusable[focusable.findIndex((each) => each === this.#cursor) + along];
    if (next) return next;
    if (across) {
      const beside = (pile + across + piles.length) % piles.length;
      const isEntered = across > 0 && piles[beside].spread === "across";
      return isEntered ? this.#cards.focusableIn(beside)[0] : this.#cards.topOf(beside);
    }
    const here = piles[pile].element.getBoundingClientRect();
    const distances = piles.map(({ element }) => {
      const { x, y } = element.getBoundingClientRect();
      return (y - here.y) * down > 1 ? Math.abs(y - here.y) + 3 * Math.abs(x - here.x) : Infinity;
    });
    const least = Math.min(...distances);
    return least < Infinity ? this.#cards.topOf(distances.indexOf(least)) : undefined;
  }

  /** @param {Key | undefined} key */
  #find(key) {
    return key === undefined ? undefined : this.#cards.byKey.get(key);
  }

  /**
   * Find the pile and the card that an element belongs to. The pile is -1 if there is none.
   * @param {EventTarget | null} target
   */
  #locate(target) {
    const pile = this.#cards.piles.findIndex(({ element }) => element.contains(/** @type {Node} */ (target)));
    const card = [...this.#cards.byKey.values()].find(({ element }) => element === target);
    // Only the edges of a squared pile's lower cards show, and a press on one is meant for the top card.
    const isCovered = card && !this.#cards.piles[pile].spread;
    return { pile, card: isCovered ? this.#cards.inPile(pile).at(-1) : card };
  }

  /**
   * Describe taking a card somewhere. In a column, those on it go with it.
   * @param {PlacedCard} card
   * @param {number | null} target
   * @returns {Attempt}
   */
  #attempt({ pile, at }, target) {
    const isInHand = this.#cards.piles[pile].spread === "across";
    return { source: pile, at, cards: isInHand ? 1 : this.#cards.inPile(pile).length - at, target };
  }

  /** @param {Attempt} attempt */
  #cardsOf({ source, at, cards }) {
    return this.#cards.inPile(source).slice(at, at + cards);
  }

  /** @param {PlacedCard} card */
  #movesOf({ pile, at }) {
    return this.#cards.position.moves.filter((move) => move.source === pile && move.at === at && !move.tap);
  }

  /**
   * Show a card as picked up, and the piles that would take it.
   * @param {Key | undefined} key
   */
  #pick(key) {
    this.#picked = key;
    const card = this.#find(key);
    const lifted = card ? this.#cardsOf(this.#attempt(card, null)) : [];
    const moves = card ? this.#movesOf(card) : [];
    this.#setClass(
      "picked",
      lifted.map(({ element }) => element),
    );
    this.#setClass(
      "open",
      moves.map(({ target }) => this.#cards.topOf(target)),
    );
  }

  /**
   * Give a class to some elements, and take it from all others.
   * @param {string} name
   * @param {HTMLElement[]} elements
   */
  #setClass(name, elements) {
    for (const element of this.element.querySelectorAll(`.pile > .${name}`)) element.classList.remove(name);
    for (const element of elements) element.classList.add(name);
  }

  /** @param {HTMLElement} element */
  #setCursor(element) {
    if (this.#cursor === element) return;
    if (this.#cursor) this.#cursor.tabIndex = -1;
    (this.#cursor = element).tabIndex = 0;
  }
}
