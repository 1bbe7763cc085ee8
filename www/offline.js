// Installs the service worker, and offers each new release. It works even when the app does not.

const SERVICE_WORKER = new URL("service-worker.js", location.href).href;
const OPEN_BUILD = document.getElementById("build")?.getAttribute("content");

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

async function keepOffline() {
  // There is none on a plain http host, and even to ask throws in a sandboxed frame.
  const workers = navigator.serviceWorker;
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

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  banner.querySelector("button")?.addEventListener("click", () => {
    isAccepted = true;
    if (registration?.waiting) {
      registration.waiting.postMessage("take over");
    } else {
      location.reload();
    }
  });

  function offerIfWaiting() {
    if (registration?.waiting && wasKeptOffline) {
      banner.hidden = false;
    }
  }
  function watchInstall() {
    registration?.installing?.addEventListener("statechange", offerIfWaiting);
  }
  /** Puts back what has gone: an installation may have failed, or another site may have removed it. */
  async function register() {
    registration = await workers.register(SERVICE_WORKER);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerIfWaiting();
    registration.active?.postMessage({ openBuild: OPEN_BUILD });
    return registration;
  }
  function checkAgain() {
    if (!document.hidden) {
      register()
        .then((registered) => registered.update())
        // Offline, there is nothing to check.
        .catch(() => {});
    }
  }
  document.addEventListener("visibilitychange", checkAgain);
  addEventListener("online", checkAgain);
  await register();
}

// A guest on another site's page leaves nothing on the device.
const isEmbedded = /[?&]embed=(1|true)(&|$)/.test(location.hash);
if (!isEmbedded && OPEN_BUILD !== "preview") {
  // Without a service worker the app still runs, only not offline.
  keepOffline().catch(() => {});
}
