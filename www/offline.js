// Installs the service worker, and offers each new release. It works even when the app does not.

const SERVICE_WORKER = new URL("service-worker.js", location.href).href;

/**
 * A site in a folder above ours may have a service worker too, which is in charge until ours is.
 * @param {ServiceWorkerContainer} workers
 */
function isKeptOffline(workers) {
  return workers.controller?.scriptURL === SERVICE_WORKER;
}

/** The script in Trunk.toml says when the app has started. A timer set in the next frame runs once that frame is painted. */
async function firstScreenDrawn() {
  await new Promise((resolve) => addEventListener("coincube-started", resolve));
  await new Promise((resolve) => requestAnimationFrame(resolve));
  await new Promise((resolve) => setTimeout(resolve));
}

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  // Installing downloads the whole site, solver included, so on a first visit it waits its turn.
  // Later it does not, since a release that cannot start must still be able to offer the next.
  if (!isKeptOffline(workers)) {
    await firstScreenDrawn();
  }
  await offerUpdates(workers);
}

/** @param {ServiceWorkerContainer} workers */
async function offerUpdates(workers) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("update"));
  let wasKeptOffline = isKeptOffline(workers);
  let isAccepted = false;
  workers.addEventListener("controllerchange", () => {
    if (isAccepted) {
      location.reload();
    } else if (wasKeptOffline) {
      // Another tab has taken the new release.
      banner.hidden = false;
    }
    wasKeptOffline = isKeptOffline(workers);
  });

  const registration = await workers.register(SERVICE_WORKER);
  function offerIfWaiting() {
    if (registration.waiting && wasKeptOffline) {
      banner.hidden = false;
    }
  }
  function watchInstall() {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  }
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  banner.querySelector("button")?.addEventListener("click", () => {
    isAccepted = true;
    if (registration.waiting) {
      registration.waiting.postMessage("take over");
    } else {
      location.reload();
    }
  });
  document.addEventListener("visibilitychange", () => {
    // Offline, there is nothing to check.
    registration.update().catch(() => {});
  });
}

const isPreview = document.getElementById("build")?.getAttribute("content") === "preview";
// A guest on another site's page leaves nothing on the device.
const isEmbedded = /[?&]embed=(1|true)(&|$)/.test(location.hash);
if (!isEmbedded && !isPreview && navigator.serviceWorker) {
  // Without a service worker the app still runs, only not offline.
  keepOffline(navigator.serviceWorker).catch(() => {});
}
