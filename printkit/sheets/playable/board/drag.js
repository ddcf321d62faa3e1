/** Dragging a card with a mouse, a pen or a finger. The browser's own dragging is for the mouse alone. */

import { h } from "./dom.js";

// A press that moves less than this is a click.
const LEAST_DRAG_PX = 8;

/**
 * @typedef {object} Drag
 * @property {() => HTMLElement | null} pickUp Returns the card's face, or null if it cannot be dragged.
 * @property {(under: Element | null) => void} moveOver
 * @property {(under: Element | null) => void} drop Null if the drag was cancelled.
 */

/**
 * Follow a press until it ends. If it moves, a card goes with the pointer.
 * @param {PointerEvent} press
 * @param {Drag} drag
 */
export function followDrag(press, { pickUp, moveOver, drop }) {
  if (press.button || !press.isPrimary) return;
  const root = /** @type {Element} */ (press.target).closest(".pk");
  const listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let dragged;

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y, isPrimary }) {
    if (!isPrimary) return;
    if (!dragged) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < LEAST_DRAG_PX) return;
      const face = pickUp();
      if (!face) return listening.abort();
      dragged = h(
        "div",
        { class: "pk-dragged", "data-pointer": press.pointerType, "aria-hidden": true },
        face,
      );
      root?.append(dragged);
    }
    Object.assign(dragged.style, { left: `${x}px`, top: `${y}px` });
    moveOver(document.elementFromPoint(x, y));
  }

  /** @param {PointerEvent} event */
  function end({ type, clientX: x, clientY: y, isPrimary }) {
    if (!isPrimary) return;
    listening.abort();
    dragged?.remove();
    if (dragged) drop(type === "pointerup" ? document.elementFromPoint(x, y) : null);
  }

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
