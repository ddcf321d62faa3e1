/** Wording the server's errors, warnings and notes, with options named by the labels of their fields. */

import { choiceLabel, optionLabel } from "./labels.js";

/** @import { KeyPart, Notice } from "./types.js" */

/**
 * Make a notice of the page's own.
 * @param {string} text
 * @returns {Notice}
 */
export function pageNotice(text) {
  return {
    code: "",
    causes: [],
    option: null,
    key: null,
    file: null,
    line: null,
    place: null,
    parts: [text],
  };
}

/**
 * Quote a key as it is written in a YAML file.
 * @param {KeyPart} part
 */
function quoteKey({ key, value }) {
  return value ? `'${key}: ${value}'` : `'${key}'`;
}

/**
 * Return a notice's sentence.
 * @param {Notice} notice
 * @param {(part: KeyPart, index: number) => string} [nameKey] Words each YAML key that it mentions.
 */
export function noticeText({ parts }, nameKey = quoteKey) {
  const texts = parts.map((part, index) => {
    if (typeof part === "string") return part;
    if ("key" in part) return nameKey(part, index);
    const label = optionLabel(part.option);
    return part.value ? `“${label}: ${choiceLabel(part.option, part.value)}”` : `“${label}”`;
  });
  return texts.join("");
}

/**
 * Put a notice's file and line before its sentence.
 * @param {Notice} notice
 */
export function withPlace(notice, text = noticeText(notice)) {
  return notice.place ? `${notice.place}: ${text}` : text;
}

/**
 * Word a notice that is shown away from any field, so that it names its place or its option.
 * @param {Notice} notice
 */
export function withSubject(notice) {
  const { file, option, parts } = notice;
  const isNamed = parts.some((part) => typeof part !== "string" && "option" in part);
  return option && !file && !isNamed ? `“${optionLabel(option)}”: ${noticeText(notice)}` : withPlace(notice);
}
