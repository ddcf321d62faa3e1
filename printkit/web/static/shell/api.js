/** Talking to the server. Every address is relative, since the page's own holds this run's secret. */

import { fill, h } from "./dom.js";
import { inPlainWords } from "./wording.js";

/** @import { Catalogue, Progress, Request, Upload } from "./types.js" */

/** A mistake that the server explained. */
export class Problem extends Error {
  /** @param {{message: string, option?: string | null, file?: string | null, line?: number | null}} details */
  constructor({ message, option, file, line }) {
    super(inPlainWords(message));
    this.option = option ?? null;
    this.file = file ?? null;
    this.line = line ?? null;
  }

  /** The message, after its file and line. */
  get located() {
    if (!this.file || (!this.line && this.message.includes(this.file))) return this.message;
    return `${this.file}${this.line ? `, line ${this.line}` : ""}: ${this.message}`;
  }
}

/** The server does not answer. */
export class Stopped extends Problem {
  constructor() {
    super({ message: "printkit is not running, so nothing new can be made." });
  }
}

/** @param {boolean} connected */
function showConnection(connected) {
  const banner = document.getElementById("connection");
  if (!banner || connected !== banner.hasChildNodes()) return;
  const advice = [" To go on, run ", h("code", {}, "printkit web"), " again and use the page that it opens."];
  fill(banner, !connected && h("p", {}, h("strong", {}, "printkit has stopped."), ...advice));
}

/**
 * What `exchange` gives, or `Stopped` if the connection fails.
 * @template Result
 * @param {() => Promise<Result>} exchange
 */
export async function connected(exchange) {
  try {
    const result = await exchange();
    showConnection(true);
    return result;
  } catch (error) {
    // Browsers report every failure of the network as a TypeError.
    const stopped = error instanceof TypeError || error instanceof Stopped;
    if (stopped || error instanceof Problem) showConnection(!stopped);
    throw stopped ? new Stopped() : error;
  }
}

/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} CallOptions */

/**
 * Post some work, and read the lines of its progress until its result. Aborting `signal` stops the work.
 * @param {string} path
 * @param {object} body A file goes as it is, and anything else as JSON.
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export function call(path, body, { signal, onProgress } = {}) {
  return connected(async () => {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(path, { method: "POST", body: sent, signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", ended = false; reader && !ended;) {
      const { value = "\n", done } = await reader.read();
      const lines = (rest + value).split("\n");
      [rest, ended] = [lines.pop() ?? "", done];
      for (const line of lines.filter(Boolean).map((text) => JSON.parse(text))) {
        if (line.error) throw new Problem(line.error);
        if (!line.progress) return line.result;
        onProgress?.(line.progress);
      }
    }
    throw new Stopped();
  });
}

/** @returns {Promise<Catalogue>} */
export function loadCatalogue() {
  return connected(async () => {
    const answer = await (await fetch("api/makers")).json();
    if (answer.error) throw new Problem(answer.error);
    return answer;
  });
}

/**
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export function upload(file) {
  return call(`api/uploads?${new URLSearchParams({ name: file.name })}`, file);
}

/**
 * The address of a small picture of one page, or of one side of a deck's first card.
 * @param {Request} request
 * @param {{part?: string, page?: number, width?: number, card?: "front" | "back"}} [view]
 */
export function pictureAddress(request, view = {}) {
  const query = Object.entries({ request: JSON.stringify(request), width: 300, ...view });
  return `api/picture?${new URLSearchParams(query.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Hand a file to the browser to save.
 * @param {string} name
 * @param {string | Blob} source Its address, or its content.
 */
export function saveFile(name, source) {
  const href = source instanceof Blob ? URL.createObjectURL(source) : source;
  h("a", { href, download: name }).click();
  if (source instanceof Blob) setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * An error as the problem to show. One that is a fault of ours is thrown on.
 * @param {unknown} error
 * @returns {Problem | null} Null if the work was only cancelled.
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}
