// Shows the download, and says why the app has not started. It is written into the page, so it cannot itself go missing.

/** A module whose one function has a 128-bit local, which is valid only with SIMD. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
/** A download has stalled when nothing has arrived for this long. The solver's is given as long. */
const STALL_MILLISECONDS = 15_000;

const appRoot = /** @type {HTMLElement} */ (document.getElementById("app"));
const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const message = /** @type {HTMLElement} */ (splash.querySelector(".message"));
const progress = /** @type {HTMLProgressElement} */ (splash.querySelector("progress"));

let hasFailed = false;
/** @type {number | undefined} */
let stallTimer;

/** @returns {"from-file" | "no-simd" | undefined} What is sure to stop the app, before it has tried. */
function obstacle() {
  if (location.protocol === "file:") {
    return "from-file";
  }
  const hasSimd = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  return hasSimd ? undefined : "no-simd";
}

/** @param {string} id Names a template in the page. */
function say(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  message.replaceChildren(template.content.cloneNode(true));
  message.dataset.says = id;
  message.querySelector("button")?.addEventListener("click", () => location.reload());
  message.querySelector(".address")?.append(location.href);
}

function explain() {
  hasFailed = true;
  clearTimeout(stallTimer);
  // The app clears the splash before it draws, so a crash in between leaves nothing.
  if (appRoot.childElementCount === 0) {
    appRoot.append(splash);
  }
  if (splash.isConnected) {
    // A sandboxed page has no origin, so even its own host is foreign to it.
    say(obstacle() ?? (origin === "null" ? "sandboxed" : "not-loaded"));
  }
}

/** Starts the wait for more of the app afresh. */
function waitForMore() {
  if (hasFailed) {
    return;
  }
  if (message.dataset.says === "stalled") {
    say("resumed");
  }
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => say("stalled"), STALL_MILLISECONDS);
}

/** @param {Response} response */
async function followDownload(response) {
  const reader = response.clone().body?.getReader();
  waitForMore();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    // The stream is already decompressed, so the bar's end is the module's own size.
    progress.value += part.value.length;
    waitForMore();
  }
  clearTimeout(stallTimer);
}

/** @param {Event} event */
function hearError(event) {
  // The app can do without a picture.
  if (event.target === window || event.target instanceof HTMLScriptElement) {
    explain();
  }
}

// A script that does not load tells only its own element, so the event is caught on its way there.
addEventListener("error", hearError, { capture: true });
// The script in Trunk.toml leaves a wasm module's failure unhandled, to be heard here.
addEventListener("unhandledrejection", explain);
addEventListener("coincube-downloading", (event) => followDownload(/** @type {CustomEvent} */ (event).detail));
if (obstacle()) {
  explain();
}
waitForMore();
