/** The collapsed panel that holds every option to which a screen gave no field. */

import { actionButton, h, setChildren } from "../core/dom.js";
import { FIELD_GROUPS } from "../core/labels.js";
import { t } from "../core/words.js";
import { bindMapEntry, collapsible, fieldGroup } from "./controls.js";
import { labelledChoices } from "./form.js";

/** @import { FieldOverrides, Form, FormValues } from "./form.js" */

/**
 * Build the panel for a command's options, with a count of the choices made in it and a button to start again.
 * @param {Form} form
 * @param {Record<string, FieldOverrides>} [overrides] By option.
 */
export function moreChoices(form, overrides) {
  const { state } = form;
  const collapsed = [...state.declared.keys()].filter((name) => !form.has(name));
  const badge = h("span", { class: "badge" });
  state.watch(() => {
    const changed = collapsed.filter(
      (name) => state.applies(name) && name !== "seed" && state.get(name) !== undefined,
    );
    setChildren(
      badge,
      changed.length > 0 && t({ one: "1 made", other: "{count} made" }, { count: changed.length }),
    );
  });
  const reset = actionButton("undo", t("Start again"), () => state.reset());
  return collapsible(t("More choices"), [remainingFields([form], FIELD_GROUPS, overrides), reset], badge);
}

/**
 * Build the fields that some forms still lack, under headings. An option that is under none goes at the end.
 * @param {Form<FormValues>[]} forms
 * @param {Record<string, string[]>} groups
 * @param {Record<string, FieldOverrides>} [overrides] By option.
 */
export function remainingFields(forms, groups, overrides = {}) {
  const listed = Object.values(groups).flat();
  const others = forms
    .flatMap(({ state }) => [...state.declared.keys()])
    .filter((name) => !listed.includes(name));
  return Object.entries({ ...groups, [t("Other")]: others }).map(([title, names]) =>
    fieldGroup(
      title,
      names.flatMap((name) => forms.flatMap((form) => missingFields(form, name, overrides[name]))),
    ),
  );
}

/**
 * Build the fields that an option still lacks: one for its value, and one for its files if it can name any.
 * @param {Form<FormValues>} form
 * @param {string} name
 * @param {FieldOverrides} [overrides]
 */
function missingFields(form, name, overrides) {
  const [{ state }, spec] = [form, form.describe(name)];
  if (!spec) return [];
  const { label, accept, choices } = spec;
  if (spec.type === "mapping" && accept.length) {
    return labelledChoices(spec).map((entry) => {
      const control = state.fileControl(
        { ...spec, choices: [] },
        bindMapEntry(state.bind(name), entry.value),
      );
      return form.field(name, { label: t("{label} of {entry}", { label, entry: entry.label }), control });
    });
  }
  const hasValue = !accept.length || choices.length > 0;
  const fromFile = hasValue ? { label: t("{label}, from a file", { label }), help: "" } : overrides;
  return [
    state.declared.get(name)?.several &&
      spec.combined &&
      form.has(name) &&
      form.field(name, { ...spec.combined, several: true }),
    hasValue && !form.has(name) && form.field(name, overrides),
    accept.length > 0 && !form.has(name, { forFiles: true }) && form.fileField(name, undefined, fromFile),
  ];
}
