// What must work even when the wasm does not: explaining that, and offering a new release.

/** A module whose one function has a 128-bit local, which is valid only with SIMD. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** @param {string} reason */
function explain(reason) {
  document.getElementById("splash-message")?.replaceChildren(reason);
}

/** @param {ServiceWorkerContainer} workers */
async function offerUpdates(workers) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("update"));
  let isControlled = workers.controller !== null;
  let isAccepted = false;
  workers.addEventListener("controllerchange", () => {
    if (isAccepted) location.reload();
    // Another tab has taken the new release.
    else if (isControlled) banner.hidden = false;
    isControlled = true;
  });
  const registration = await workers.register("service-worker.js");
  const offerIfWaiting = () => {
    if (registration.waiting && workers.controller) banner.hidden = false;
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();
  banner.querySelector("button")?.addEventListener("click", () => {
    isAccepted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  // Offline, there is nothing to check.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
  explain(
    "Coincube needs WebAssembly with SIMD, which this browser does not have or has turned off. " +
      "It works in Chrome and Edge 123, Firefox 121, Safari 17.5, and later versions.",
  );
} else {
  addEventListener("error", () => explain("Coincube could not start. Check your connection, then reload."));
  // Without a service worker the app still runs, only not offline.
  if (navigator.serviceWorker) offerUpdates(navigator.serviceWorker).catch(() => {});
}
