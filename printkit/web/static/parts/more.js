/** Every option that a screen gave no field, folded away under a few headings. */

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { labelOf, TOPICS } from "../shell/wording.js";

/** @import { Option } from "../shell/types.js" */
/** @import { Form } from "./form.js" */

/**
 * The fields that an option still lacks: one for its value, and one for its files if it can name any.
 * @param {Option} option
 * @param {Form} form
 */
function missingFields({ name, accept, choices }, form) {
  // Most built-in layouts are parts of others, and not worth offering.
  const hasValue = !accept.length || (choices.length > 0 && name !== "layout");
  const fromFile = hasValue ? { label: `${labelOf(name)}, from a file`, help: "" } : {};
  return [
    // Themes are picked by picture one at a time, but can also be combined.
    name === "theme" &&
      form.has(name) &&
      form.field(name, { label: "Themes to combine", help: "Such as large print in black ink alone." }),
    hasValue && !form.has(name) && form.field(name),
    accept.length > 0 && !form.has(name, { forFiles: true }) && form.fileField(name, undefined, fromFile),
  ];
}

/** @param {Form} form */
export function moreChoices(form) {
  const { choices } = form;
  const unlisted = [...choices.declared.keys()].filter(
    (name) => !Object.values(TOPICS).flat().includes(name),
  );
  const tucked = [...choices.declared.keys()].filter((name) => !form.has(name));
  const topics = Object.entries({ ...TOPICS, Other: unlisted }).map(([title, names]) => {
    const options = names.flatMap((name) => choices.declared.get(name) ?? []);
    const fields = options.flatMap((option) => missingFields(option, form));
    return h("div", { class: "fields topic" }, h("h2", { class: "ruled" }, title), fields);
  });

  const badge = h("span", { class: "badge" });
  choices.watch(() => {
    const made = tucked.filter(
      (name) => choices.applies(name) && (choices.get(name) ?? choices.uploads(name).get()) !== undefined,
    );
    fill(badge, made.length > 0 && `${made.length} made`);
  });
  const summary = h("summary", {}, h("span", {}, "More choices"), badge, icon("down"));
  const reset = h(
    "button",
    { type: "button", class: "button", onclick: () => choices.reset() },
    icon("undo"),
    "Start again",
  );
  return h("details", { class: "more" }, summary, h("div", { class: "fields" }, topics, reset));
}
