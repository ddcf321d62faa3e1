/** A line of YAML in colours. It only has to look right: the server does the reading. */

import { h } from "../shell/dom.js";

const TOKEN =
  /(?<comment>(?<=^|\s)#.*)|(?<quoted>(?<=^|[\s[{,])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?<key>(?<=^[\s-]*|[{,]\s*)[\w<-]+(?=:(?:\s|$)))|(?<value>(?<=[\s[])(?:-?[\d.]+(?:mm|cm|in|pt|em|%)?|null|yes|no|!say)(?=$|[\s,\]}]))/g;
// Colouring a longer line, such as a drawing's path, would slow typing.
const LONGEST = 400;

/** @param {string} line */
export function coloured(line) {
  const parts = [];
  let done = 0;
  for (const { 0: text, index, groups = {} } of line.length > LONGEST ? [] : line.matchAll(TOKEN)) {
    const colour = /^["'](#(?:[\da-f]{3}){1,2})["']$/i.exec(text)?.[1];
    const kind = colour ? "quoted colour" : Object.keys(groups).find((name) => groups[name]);
    parts.push(
      line.slice(done, index),
      h("span", { class: kind, style: colour && { "--colour": colour } }, text),
    );
    done = index + text.length;
  }
  return [...parts, line.slice(done)];
}
