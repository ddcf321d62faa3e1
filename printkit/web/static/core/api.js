/** Calls to the server. Every URL is relative, since the page's own URL holds the secret. */

import { connectionFailed, isConnected } from "./connection.js";
import { h } from "./dom.js";
import { noticeText, pageNotice, withPlace } from "./notices.js";
import { language, t } from "./words.js";

/** @import { Catalogue, Notice, Progress, Request } from "./types.js" */

const HEADERS = { "Accept-Language": language };

/** An error to show to the user. Its notice says which option, file and line it is about. */
export class AppError extends Error {
  /** @param {Notice | string} cause */
  constructor(cause) {
    const notice = typeof cause === "string" ? pageNotice(cause) : cause;
    super(noticeText(notice));
    this.notice = notice;
    /** The message, after its file and line. */
    this.withPlace = withPlace(notice);
  }
}

/** The error thrown when the server does not answer. */
export class ServerStoppedError extends AppError {
  constructor() {
    super(t("printkit is not running, so nothing new can be made."));
  }
}

/**
 * Return the result of `send`, or throw `ServerStoppedError` if the connection fails.
 * @template Result
 * @param {() => Promise<Result>} send
 */
export async function withConnectionCheck(send) {
  if (!(await isConnected())) throw new ServerStoppedError();
  try {
    return await send();
  } catch (error) {
    // Browsers report every failure of the network as a TypeError.
    if (!(error instanceof TypeError || error instanceof ServerStoppedError)) throw error;
    await connectionFailed();
    throw new ServerStoppedError();
  }
}

/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} CallOptions */

/**
 * Post a call to the server, report its progress and return its result. Aborting `signal` stops the work.
 * @param {string} path
 * @param {object} body A file goes as it is, and anything else as JSON.
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export function callServer(path, body, { signal, onProgress } = {}) {
  return withConnectionCheck(async () => {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(path, { method: "POST", body: sent, headers: HEADERS, signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", ended = false; reader && !ended;) {
      const { value = "\n", done } = await reader.read();
      const lines = (rest + value).split("\n");
      [rest, ended] = [lines.pop() ?? "", done];
      for (const line of lines.filter(Boolean).map((text) => JSON.parse(text))) {
        if (line.error) throw new AppError(line.error);
        if (!line.progress) return line.result;
        onProgress?.(line.progress);
      }
    }
    throw new ServerStoppedError();
  });
}

/**
 * Fetch the commands, games, themes and templates that there are to choose from.
 * @returns {Promise<Catalogue>}
 */
export function loadCatalogue() {
  return withConnectionCheck(async () => {
    const answer = await (await fetch("api/catalogue", { headers: HEADERS })).json();
    if (answer.error) throw new AppError(answer.error);
    return answer;
  });
}

/**
 * Return the URL of a small picture of one page, or of one side of a deck's first card.
 * @param {Request} request
 * @param {{part?: string, page?: number, width?: number, card?: "front" | "back"}} [view]
 */
export function pictureUrl(request, view = {}) {
  const query = Object.entries({ request: JSON.stringify(request), width: 300, ...view });
  return `api/picture?${new URLSearchParams(query.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Have the browser download a file.
 * @param {string} name
 * @param {string | Blob} source Its URL, or its content.
 */
export function saveFile(name, source) {
  const href = source instanceof Blob ? URL.createObjectURL(source) : source;
  h("a", { href, download: name }).click();
  if (source instanceof Blob) setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Return a caught error as one to show to the user, and rethrow any that is a bug.
 * @param {unknown} error
 * @returns {AppError | null} Null if the work was only cancelled.
 */
export function toAppError(error) {
  if (error instanceof AppError) return error;
  if (error instanceof DOMException && error.name === "AbortError") return null;
  throw error;
}
