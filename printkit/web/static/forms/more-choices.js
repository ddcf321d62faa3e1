/** The collapsed panel that holds every option to which a screen gave no field. */

import { actionButton, h, setChildren } from "../core/dom.js";
import { FIELD_GROUPS } from "../core/labels.js";
import { bindMapEntry, collapsible, fieldGroup } from "./controls.js";
import { labelledChoices } from "./form.js";

/** @import { Form, FormValues } from "./form.js" */

/**
 * Build the panel for a command's options, with a count of the choices made in it and a button to start again.
 * @param {Form} form
 */
export function moreChoices(form) {
  const { state } = form;
  const collapsed = [...state.declared.keys()].filter((name) => !form.has(name));
  const badge = h("span", { class: "badge" });
  state.watch(() => {
    const changed = collapsed.filter(
      (name) => state.applies(name) && name !== "seed" && state.get(name) !== undefined,
    );
    setChildren(badge, changed.length > 0 && `${changed.length} made`);
  });
  const reset = actionButton("undo", "Start again", () => state.reset());
  return collapsible("More choices", [remainingFields([form], FIELD_GROUPS), reset], badge);
}

/**
 * Build the fields that some forms still lack, under headings. An option that is under none goes at the end.
 * @param {Form<FormValues>[]} forms
 * @param {Record<string, string[]>} groups
 */
export function remainingFields(forms, groups) {
  const listed = Object.values(groups).flat();
  const others = forms
    .flatMap(({ state }) => [...state.declared.keys()])
    .filter((name) => !listed.includes(name));
  return Object.entries({ ...groups, Other: others }).map(([title, names]) =>
    fieldGroup(
      title,
      names.flatMap((name) => forms.flatMap((form) => missingFields(form, name))),
    ),
  );
}

/**
 * Build the fields that an option still lacks: one for its value, and one for its files if it can name any.
 * @param {Form<FormValues>} form
 * @param {string} name
 */
function missingFields(form, name) {
  const [{ state }, spec] = [form, form.describe(name)];
  if (!spec) return [];
  const { label, accept, choices } = spec;
  if (spec.type === "mapping" && accept.length) {
    return labelledChoices(spec).map((entry) => {
      const control = state.fileControl(
        { ...spec, choices: [] },
        bindMapEntry(state.bind(name), entry.value),
      );
      return form.field(name, { label: `${label} of ${entry.label}`, control });
    });
  }
  const hasValue = !accept.length || choices.length > 0;
  const fromFile = hasValue ? { label: `${label}, from a file`, help: "" } : {};
  return [
    state.declared.get(name)?.several &&
      spec.combined &&
      form.has(name) &&
      form.field(name, { ...spec.combined, several: true }),
    hasValue && !form.has(name) && form.field(name),
    accept.length > 0 && !form.has(name, { forFiles: true }) && form.fileField(name, undefined, fromFile),
  ];
}
