/** The files in a drop, which may hold folders. */

// What a computer leaves in a folder unasked.
const HIDDEN = /^(\..*|thumbs\.db|desktop\.ini)$/i;

/**
 * The files in a dropped entry, which may be a folder.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (HIDDEN.test(entry.name)) return [];
  if (entry.isFile)
    return [await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/**
 * Cameras reuse names, so two folders may each hold an IMG_0001.jpg. The later one becomes "IMG_0001 (2).jpg".
 * @param {File[]} files
 */
function namedApart(files) {
  const taken = new Set();
  return files.map((file) => {
    let { name } = file;
    for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) {
      name = file.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    }
    taken.add(name.toLowerCase());
    return name === file.name ? file : new File([file], name);
  });
}

/** @param {DataTransfer} dropped */
export async function droppedFiles(dropped) {
  const items = [...dropped.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  const files = namedApart((await Promise.all(items)).flat());
  return files.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}
