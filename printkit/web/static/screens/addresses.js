/** The addresses of screens that open with some choices made. */

// The options of a deck that its deals share, and the one that names them.
const DEAL_OPTIONS = ["number", "colours", "theme", "language", "paper", "title"];

/**
 * Return the address of a built-in solitaire's deals.
 * @param {string} game
 * @param {Record<string, unknown>} [options] A deck's, and perhaps a deal's `number`. Files stay behind.
 */
export function dealsAddress(game, options = {}) {
  const chosen = DEAL_OPTIONS.map((name) => [name, String(options[name] ?? "")]);
  const query = new URLSearchParams(chosen.filter(([, value]) => value && !/\.ya?ml(,|$)/i.test(value)));
  return `#/deals/${game}${query.size ? `/${query}` : ""}`;
}

/**
 * Read the options in the last part of such an address.
 * @param {string} [query]
 */
export function dealOptionsIn(query) {
  return Object.fromEntries([...new URLSearchParams(query)].filter(([name]) => DEAL_OPTIONS.includes(name)));
}
