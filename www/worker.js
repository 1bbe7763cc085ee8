// Starts the solver in a Web Worker. `cargo xtask stamp` puts this build's hash in the file names.

// @ts-expect-error: wasm-bindgen writes this file during the build.
import instantiate from "./worker-unstamped-bindings.js";

const MODULE = new URL("./worker-unstamped.wasm", import.meta.url);
/** `runtime/workers.rs` has these two strings too. */
const DOWNLOADING = '"Downloading"';
const AFTER_STALL = "after a stall";
const REPORT_MILLISECONDS = 1000;

let lastReport = Date.now();

/**
 * Tells the page now and then that bytes are still arriving, so that slow is not taken for stalled.
 * @param {Response} response
 */
async function reportProgress(response) {
  const reader = response.body?.getReader();
  while (reader && !(await reader.read()).done) {
    if (Date.now() - lastReport >= REPORT_MILLISECONDS) {
      lastReport = Date.now();
      postMessage(DOWNLOADING);
    }
  }
}

/**
 * Given a response rather than bytes, the browser compiles while it downloads, and can reuse the
 * code that it compiled for another worker.
 * @param {RequestCache} cache
 */
async function load(cache) {
  const response = await fetch(MODULE, { cache });
  // A broken download also fails the next line, which reports it.
  reportProgress(response.clone()).catch(() => {});
  await instantiate({ module_or_path: response });
}

async function start() {
  try {
    // The name changes with the content, so a cached copy is never stale, whatever the host says.
    // Workers that start together, or later, share one download, unless that has stalled.
    await load(self.name === AFTER_STALL ? "reload" : "force-cache");
  } catch {
    // What was cached may be an error page, from a moment when the host did not have the file.
    await load("reload");
  }
}

// The page hears of an uncaught error, but not of a rejected promise.
start().catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
