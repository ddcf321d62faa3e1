/** The words for the cards on a table: their names, and what has changed, for a screen reader. */

import { t } from "../../core/words.js";

/** @import { Pile, PlacedCard } from "./cards.js" */
/** @import { Design, Key } from "./types.js" */

/**
 * Name a card. Not every language can join a word, such as an action or a guest, to its suit as it does a rank.
 * @param {Design} design
 * @param {number | null} face
 */
export function cardName({ faces, hasShortRanks }, face) {
  if (face === null) return t("Face down");
  const { name, suit } = faces[face];
  if (!suit) return name;
  return hasShortRanks ? t("{name} of {suit}", { name, suit }) : t("{name} of {suit}#word", { name, suit });
}

/**
 * Return a sentence for each move between two piles, and then for each card that was turned up where it lay.
 * @param {Design} design
 * @param {Pile[]} piles
 * @param {PlacedCard[]} cards
 * @param {Map<Key, PlacedCard>} before
 * @param {Key[][]} moved The cards of each move, in turn.
 */
export function describeChanges(design, piles, cards, before, moved) {
  /** @type {Map<string, {source: string, target: string, face: number | null, count: number}>} */
  const moves = new Map();
  const turned = [];
  const order = moved.flat();
  for (const { key, pile, face } of cards.toSorted((a, b) => order.indexOf(a.key) - order.indexOf(b.key))) {
    const old = before.get(key);
    const { name } = piles[pile];
    if (old && old.pile !== pile) {
      const ends = `${old.pile} ${pile}`;
      const move = moves.get(ends) ?? { source: piles[old.pile].name, target: name, face, count: 0 };
      moves.set(ends, { ...move, count: move.count + 1 });
    } else if (old?.face === null && face !== null) {
      turned.push(t("{pile}: {card} is turned up.", { pile: name, card: cardName(design, face) }));
    }
  }
  const sentences = [...moves.values()].map(({ face, ...blanks }) =>
    face === null
      ? t(
          {
            one: "1 card face down: from {source} to {target}.",
            other: "{count} cards face down: from {source} to {target}.",
          },
          blanks,
        )
      : t(
          {
            one: "{card}: from {source} to {target}.",
            other: "{count} cards, starting with {card}: from {source} to {target}.",
          },
          { ...blanks, card: cardName(design, face) },
        ),
  );
  return [...sentences, ...turned];
}
