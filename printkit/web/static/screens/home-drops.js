/** Files that are dropped on the first screen, which go to the screen that takes them. */

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { endsWithAny, openWithFiles, optionForYaml, readDroppedFiles, YAML_ENDINGS } from "../forms/files.js";
import { ask } from "./home-dialog.js";

/** @import { Catalogue } from "../core/types.js" */
/** @import { ProjectList } from "./home-projects.js" */

const USES = {
  cards: t("Make cards"),
  book: t("Open it as a book"),
  editor: t("Edit it as a layout"),
  solve: t("Solve its puzzles"),
  compose: t("Go on composing"),
  bind: t("Bind it as a booklet"),
  "puzzles/cardoku": t("Print puzzles"),
};

/** @typedef {keyof typeof USES} Use */

/**
 * Take the files that are dropped anywhere, until `signal` aborts.
 * @param {ProjectList} projects
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 */
export function handleHomeDrops(projects, catalogue, signal) {
  /** @param {DragEvent} event */
  async function onDrop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const files = await readDroppedFiles(event.dataTransfer);
    const zips = files.filter(({ name }) => endsWithAny(name, [".zip"]));
    if (!files.length) return projects.say(t("That folder holds no files."), "error");
    if (files.some(({ name }) => name === "project.yaml"))
      return projects.say(
        t("To add this project, drop a zip of its folder, or copy its folder into {folder}", {
          folder: projects.folder,
        }),
        "error",
      );
    const uses = await usesOf(files, catalogue);
    if (zips.length && !uses.length) return projects.importZips(zips);
    if (uses.length === 1) return openWithFiles(uses[0], files);
    if (!uses.length) {
      const text = t(
        "printkit cannot use “{name}”. Drop a spreadsheet, photos, a PDF, a puzzle file, a book, a layout or a project's zip.",
        { name: files[0].name },
      );
      return projects.say(text, "error");
    }
    const answers = Object.fromEntries(uses.map((use) => [USES[use], () => openWithFiles(use, files)]));
    return ask(t("What shall we do with this?"), h("p", { dir: "auto" }, files[0].name), answers);
  }

  addEventListener("drop", onDrop, { capture: true, signal });
}

/**
 * List the screens that some files may be meant for. A book or a table decides for the pictures beside it.
 * @param {File[]} files
 * @param {Catalogue} catalogue
 * @returns {Promise<Use[]>}
 */
async function usesOf(files, catalogue) {
  /** @type {(command: string, option: string) => File | undefined} */
  const takenBy = (command, option) => {
    const endings = catalogue.commands[command].find(({ name }) => name === option)?.accept ?? [];
    return files.find(
      ({ name }) => endsWithAny(name, endings) && !endsWithAny(name, [".txt", ...YAML_ENDINGS]),
    );
  };
  const yamlFiles = files.filter(({ name }) => endsWithAny(name, YAML_ENDINGS));
  const yaml = await Promise.all(yamlFiles.map((file) => optionForYaml(file, catalogue)));
  const texts = await Promise.all(files.filter(({ name }) => endsWithAny(name, [".txt"])).map(readStart));

  if (yaml.includes("book")) return ["book"];
  if (takenBy("deck", "game") || yaml.includes("game")) return ["cards"];
  if (yaml.length) return yaml[0] ? ["editor"] : ["book", "editor", "cards"];
  if (takenBy("deck", "face_image")) return ["cards"];
  if (takenBy("bind", "source")) return ["solve", "bind"];
  if (takenBy("puzzles", "source")) return ["solve"];
  const kinds = Object.keys(catalogue.grids).join("|");
  if (texts.some((text) => new RegExp(`^\\s*(${kinds})\\b`, "im").test(text))) return ["solve", "compose"];
  if (texts.some((text) => /\t|^#separator/.test(text))) return ["cards"];
  if (texts.length) return ["cards", "solve"];
  return takenBy("deck", "font") ? ["cards", "puzzles/cardoku"] : [];
}

/** @param {File} file */
function readStart(file) {
  return file.slice(0, 100_000).text();
}
