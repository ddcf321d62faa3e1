/**
 * Whether printkit is running, and the banner that says when it is not.
 *
 * Once it has stopped, another program may take its port. Every relative URL holds the lasting secret, so
 * none is fetched until the server has proved that it knows that secret already.
 */

import { h, setChildren } from "./dom.js";
import { t } from "./words.js";

// In milliseconds:
const CHECK_INTERVAL = 1000;
const PROOF_LASTS = 1500;

const events = new EventTarget();
let provedAt = Date.now(); // The page itself has just come from printkit.
let isInterrupted = false;
/** @type {Promise<boolean> | undefined} */
let checking;

/** Say whether printkit is there to be called. */
export async function isConnected() {
  return Math.abs(Date.now() - provedAt) < PROOF_LASTS || check();
}

/** Wait until printkit is there, which is at once unless a call has failed. */
export async function whenConnected() {
  if ((await isConnected()) && !isInterrupted) return;
  await new Promise((resolve) => events.addEventListener("reconnect", resolve, { once: true }));
}

/**
 * Call `listener` each time that printkit is back, until `signal` aborts.
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onReconnect(listener, signal) {
  events.addEventListener("reconnect", () => listener(), { signal });
}

/** Note that a call has failed, and find out whether printkit has stopped. */
export function connectionFailed() {
  [provedAt, isInterrupted] = [0, true];
  return check();
}

function check() {
  return (checking ??= askForProof().then((state) => {
    checking = undefined;
    provedAt = state === "running" ? Date.now() : 0;
    isInterrupted ||= state !== "running";
    showBanner(state);
    return state === "running";
  }));
}

/** @returns {Promise<"running" | "stopped" | "replaced">} */
async function askForProof() {
  const challenge = crypto.randomUUID();
  try {
    const answer = await fetch(`/proof/${challenge}`, { referrerPolicy: "no-referrer", redirect: "manual" });
    return (await answer.text()) === (await proofOf(challenge)) ? "running" : "replaced";
  } catch {
    return "stopped";
  }
}

/** @param {string} challenge */
async function proofOf(challenge) {
  const [secret, text] = [location.pathname.split("/")[1], challenge].map((each) =>
    new TextEncoder().encode(each),
  );
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const bytes = new Uint8Array(await crypto.subtle.sign("HMAC", key, text));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {"running" | "stopped" | "replaced"} state */
function showBanner(state) {
  const banner = document.getElementById("connection");
  if (!banner || (banner.dataset.state ?? "running") === state) return;
  banner.dataset.state = state;
  const advice =
    state === "stopped"
      ? t(
          "Keep this page open and run “printkit web” again. The page will carry on by itself, unless printkit says that its address is new.",
        )
      : t(
          "Another program has taken its address. For this page to carry on, close that program before you run “printkit web” again.",
        );
  setChildren(
    banner,
    state !== "running" && h("p", {}, h("strong", {}, t("printkit has stopped.")), " ", advice),
  );
}

setInterval(async () => {
  if (document.hidden && !isInterrupted) return;
  if (!(await check()) || !isInterrupted) return;
  isInterrupted = false;
  events.dispatchEvent(new Event("reconnect"));
}, CHECK_INTERVAL);

// A font is otherwise fetched when it is first used, which may be after printkit has stopped.
for (const font of document.fonts) font.load().catch(() => {});
