/** The screen of a class's week, which is a book with days, whose sections are its groups. */

import { h } from "../core/dom.js";
import { isSame } from "../core/project.js";
import { LANGUAGES, locale, t, tLater } from "../core/words.js";
import { bindLines, collapsible, picker, stepper, textArea } from "../forms/controls.js";
import { bindChoice } from "../forms/form.js";
import { fieldPair, section } from "../screens/print-screen.js";
import { addNextVolumeButton } from "../screens/series.js";
import { hintsField, lengthLabel, lessonsField, ownPagesFields } from "./contents.js";
import { entriesOf } from "./draft.js";
import { keyChoiceLabel } from "./labels.js";
import { isOwn } from "./section-keys.js";
import { SectionList } from "./sections.js";

/** @import { Binding } from "../core/store.js" */
/** @import { BookBuilder } from "./builder.js" */
/** @import { BookDraft, BookValues } from "./draft.js" */

export const CLASS_STARTER = "class-week";

const WEEK = [0, 1, 2, 3, 4, 5, 6];
// A book with no `days` is no class's. With this, the server asks for some.
const NO_DAYS = "0";

/** @param {BookBuilder} builder */
export function classScreen(builder) {
  const { draft, form, keys, preview, schema } = builder;
  const weekdays = bindWeekdays(draft);
  const days = WEEK.map((day) => ({ value: day, label: weekdayName(day, locale, "short") }));
  const language = form.field("language");
  language?.addEventListener("change", () => weekdays.translate());
  const groups = new SectionList(keys, "sections", {
    entries: bindGroups(draft),
    symbols: schema.symbols,
    extraButton: builder.newPuzzlesButton(),
  });
  const groupsSection = section(
    t("The groups"),
    "hearts",
    h(
      "p",
      { class: "help" },
      t("A pupil sees the group's symbol, never its level. Only your answer key names both."),
    ),
    form.add(groups),
  );
  groupsSection.firstElementChild?.append(lengthLabel(builder));
  /** @type {(name: string, values: string[], usual: string) => HTMLElement} */
  const choose = (name, values, usual) =>
    picker(
      bindChoice(keys, name, usual),
      values.map((value) => ({ value, label: keyChoiceLabel(name, value) })),
    );
  addNextVolumeButton(preview, t("The same groups, with no puzzle from an earlier week."), {
    label: t("Next week"),
    step: tLater("You went on to week {number}."),
  });
  return builder.screen(
    {
      title: t("A week for a class"),
      lead: t("A sheet for each day and group, with a line for the name, and one answer key."),
      starter: CLASS_STARTER,
    },
    [
      form.field("title"),
      form.field("days", { control: picker(weekdays, days, { several: true }) }),
      groupsSection,
      section(
        t("The sheets"),
        "spades",
        form.field("order"),
        form.field("ink", { control: choose("ink", ["black", "colour"], "black") }),
        fieldPair(language, form.field("paper")),
        form.field("volume", {
          help: t("It is printed after the title. An earlier number makes that week again."),
          control: stepper(keys.bind("volume"), { ...keys.declared.get("volume"), defaultValue: 1 }),
        }),
      ),
      collapsible(t("More pages: hints, lessons, a letter home…"), [
        hintsField(builder),
        lessonsField(builder, "no"),
        ownPagesFields(builder),
      ]),
      builder.fileZone,
    ],
    [
      form.field("days", {
        label: t("Other days"),
        help: t("One name on each line, or just how many."),
        control: textArea(bindLines(bindDays(draft))),
      }),
      form.field("binding", { control: choose("binding", ["loose", "screen"], "loose") }),
      builder.themeField(),
    ],
  );
}

/**
 * @param {number} day From 0, for Monday.
 * @param {string} tag
 * @param {"long" | "short"} [weekday]
 */
function weekdayName(day, tag, weekday = "long") {
  const name = new Date(2024, 0, 1 + day).toLocaleDateString(tag, { weekday }); // The 1st was a Monday.
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * Return a binding to `days` as a list: of names, or of one number.
 * @param {BookDraft} draft
 * @returns {Binding}
 */
function bindDays(draft) {
  const days = draft.bind("days");
  return {
    ...days,
    get: () => entriesOf(days.get()).filter((day, _, all) => all.length > 1 || day !== NO_DAYS),
    set: (names = [NO_DAYS]) => days.set(/^\d{1,3}$/.test(names.join()) ? Number(names[0]) : names),
  };
}

/**
 * Return a binding to the weekdays among `days`. Days that run from Monday are stored as how many, and others by
 * their names in the book's language.
 * @param {BookDraft} draft
 */
function bindWeekdays(draft) {
  const days = bindDays(draft);
  /** @param {string} name */
  const dayNamed = (name) =>
    WEEK.find((day) => Object.keys(LANGUAGES).some((tag) => weekdayName(day, tag) === name));

  /** @returns {number[]} */
  function get() {
    const names = days.get();
    const count = names.length === 1 ? Number(names[0]) : NaN;
    return count <= WEEK.length
      ? WEEK.slice(0, count)
      : names.flatMap((/** @type {string} */ name) => dayNamed(name) ?? []);
  }

  /** @param {number[]} [ticked] */
  function set(ticked = []) {
    const chosen = ticked.toSorted();
    const tag = Object.hasOwn(LANGUAGES, draft.get("language")) ? draft.get("language") : "en";
    const isFromMonday = isSame(chosen, WEEK.slice(0, chosen.length));
    days.set(isFromMonday ? [String(chosen.length)] : chosen.map((day) => weekdayName(day, tag)));
  }

  /** Name the days again, if they are all weekdays, after the book's language has changed. */
  const translate = () =>
    days.get().every((/** @type {string} */ name) => dayNamed(name) !== undefined) && set(get());
  return { get, set, translate, watch: days.watch };
}

/**
 * Return a binding to the sections with each group's `copies` among its keys, so that they move with it.
 * @param {BookDraft} draft
 * @returns {Pick<Binding, "get" | "set">}
 */
function bindGroups(draft) {
  return {
    get() {
      const counts = entriesOf(draft.get("copies"));
      let at = 0;
      return (draft.get("sections") ?? []).map((/** @type {BookValues} */ entry) => {
        if (isOwn(entry)) return entry;
        const copies = counts[counts.length > 1 ? at++ : 0];
        return { ...entry, copies: copies === "1" ? undefined : copies };
      });
    },
    /** @param {BookValues[]} entries */
    set(entries) {
      const counts = entries
        .filter((entry) => !isOwn(entry))
        .map(({ copies = 1 }) => Number(copies) || copies);
      draft.setKeys({
        sections: entries.map((entry) => ({ ...entry, copies: undefined })),
        copies: new Set(counts).size > 1 ? counts : counts.at(0),
      });
    },
  };
}
