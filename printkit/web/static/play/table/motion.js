/** The animations of cards. There are none if the system asks for less motion. */

import { h } from "../../core/dom.js";

/** @import { PlacedCard } from "./cards.js" */
/** @import { Key } from "./types.js" */

/** @typedef {{rect: DOMRect, isLifted: boolean}} Start Where a card was seen, and whether it was off the table. */

// In milliseconds:
const FLIGHT = 230;
const FLIP = 170;
const BETWEEN_MOVES = 110;
const ALL_MOVES = 2400;
const ALL_DEALT = 450;

const FLYING = 500; // above any pile's own cards

export const allowsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {PlacedCard} card */
const isFree = ({ element }) => !element.matches(".dragged");

/**
 * Put down all cards but those being dragged, and return where each was seen.
 * @param {PlacedCard[]} cards
 */
export function stopCards(cards) {
  const free = cards.filter(isFree);
  /** @type {Map<Key, Start>} */
  const starts = new Map();
  const running = [];
  for (const { key, element } of allowsMotion() ? free : []) {
    const animations = element.getAnimations();
    const isLifted = Boolean(element.style.translate) || animations.some(({ id }) => id === "flight");
    starts.set(key, { rect: element.getBoundingClientRect(), isLifted });
    running.push(...animations);
  }
  for (const animation of running) animation.cancel();
  for (const { element } of free) element.style.translate = "";
  return starts;
}

/**
 * Send each card from where it was seen to where it lies. A new one comes from the top of the screen.
 * @param {PlacedCard[]} all
 * @param {Map<Key, PlacedCard>} before
 * @param {Map<Key, Start>} starts
 * @param {Key[][]} moves The cards of each, which set off in turn.
 */
export function flyCards(all, before, starts, moves) {
  const cards = all.filter(isFree);
  const ends = cards.map(({ element }) => element.getBoundingClientRect());
  for (const [index, { key, element, face, pile, at }] of cards.entries()) {
    const [old, end] = [before.get(key), ends[index]];
    const start = starts.get(key)?.rect ?? new DOMRect(innerWidth / 2, -end.height, end.width, end.height);
    const move = moves.findLastIndex((keys) => keys.includes(key));
    const delay = old
      ? Math.max(move, 0) * Math.min(BETWEEN_MOVES, ALL_MOVES / (moves.length || 1))
      : (index / cards.length) * ALL_DEALT;
    if (old && old.face !== face) element.animate({ transform: ["scaleX(0)", "none"] }, FLIP);
    const [across, down] = [
      start.x - end.x + (start.width - end.width) / 2,
      start.y - end.y + (start.height - end.height) / 2,
    ];
    if (Math.hypot(across, down) < 1) continue;
    const from = { translate: `${across}px ${down}px`, scale: start.width / end.width || 1 };
    // A column that only closes up stays under the cards that land on it.
    const isFlying = old?.pile !== pile || starts.get(key)?.isLifted;
    const zIndex = isFlying ? FLYING + at : at + 1;
    const frames = [
      { ...from, zIndex: old && delay ? old.at + 1 : zIndex },
      { ...from, zIndex, offset: 0.001 },
      { translate: "0 0", scale: 1, zIndex },
    ];
    // A quick second tap is for the pile that the card has left.
    const untouchable = frames.map((frame) => ({ ...frame, pointerEvents: isFlying ? "none" : "auto" }));
    element.animate(untouchable, {
      id: isFlying ? "flight" : "",
      duration: FLIGHT,
      delay,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}

/**
 * Send faint copies of some cards to where they could go. The cards themselves stay, ready to be picked up.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} target
 */
export function previewMove(cards, target) {
  if (!cards.length || !allowsMotion()) return;
  const [from, to] = [cards[0], target].map((element) => element.getBoundingClientRect());
  const translate = `${to.x - from.x}px ${to.y - from.y}px`;
  const frames = [{ opacity: 0.9 }, { translate, opacity: 0.9, offset: 0.6 }, { translate, opacity: 0 }];
  for (const card of cards) {
    const { x, y } = card.getBoundingClientRect();
    const ghost = h("div", { class: "card ghost" });
    ghost.style.cssText = `${card.style.cssText} left: ${x}px; top: ${y}px;`;
    ghost.style.setProperty("--card-width", `${from.width}px`);
    card.closest(".play-table")?.append(ghost);
    ghost.animate(frames, { duration: 1200, easing: "ease-in-out" }).onfinish = () => ghost.remove();
  }
}

/**
 * Have every card leap in turn.
 * @param {PlacedCard[]} cards
 */
export function leapCards(cards) {
  if (!allowsMotion()) return;
  for (const [index, { element }] of cards.toSorted((one, other) => other.at - one.at).entries()) {
    const [across, down] = [(Math.random() - 0.6) * 70, Math.random() * 55];
    const leap = { translate: `${across}vw ${down}vh`, rotate: `${across * 6}deg` };
    const landing = Math.max(0, ...element.getAnimations().map(timeLeft));
    element.animate([{}, { ...leap, easing: "ease-in-out" }, {}], {
      delay: Math.max(landing, FLIGHT) + index * 25,
      duration: 1900,
      easing: "ease-out",
    });
  }
}

/** @param {Animation} animation */
function timeLeft({ effect, currentTime }) {
  return Number(effect?.getComputedTiming().endTime) - Number(currentTime);
}
