/** Moving among a group of controls with the arrow keys, so that the whole group is one stop for Tab. */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * It goes by where the controls are on the screen, since that changes with the screen's width.
 * @param {HTMLElement} group
 * @param {string} selector Of its controls.
 * @param {(control: HTMLElement) => void} [onMove]
 */
export function moveByArrows(group, selector, onMove) {
  const controls = () => /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
  group.addEventListener("focusin", ({ target }) => {
    for (const control of controls()) control.tabIndex = control === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = /** @type {HTMLElement} */ (event.target);
    const next = nearest(from, direction, controls()) ?? from;
    next.focus();
    onMove?.(next);
  });
}

/**
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 * @param {HTMLElement[]} controls
 */
function nearest(from, [across, down], controls) {
  const start = from.getBoundingClientRect();
  const ahead = controls.flatMap((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [(box.x - start.x) / start.width, (box.y - start.y) / start.height];
    const [along, sideways] = [x * across + y * down, Math.abs(x * down + y * across)];
    return along > 0.5 && (down || sideways < 0.5) ? [{ control, along: Math.round(along), sideways }] : [];
  });
  return ahead.sort((one, other) => one.along - other.along || one.sideways - other.sideways)[0]?.control;
}
