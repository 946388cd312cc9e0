// Has the site kept for play without a network, and moves to a new version only as a page loads.

const PATIENCE_MS = 3000;

/** The game plays without it, as it must on plain HTTP and in some private windows. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    registration.active?.postMessage("refill");
    await registration.update();
  } catch {
    // The next visit tries again.
  }
}

/** @returns {Promise<boolean>} Whether the page is being loaded again, in the new version. */
export async function switchToNewVersion() {
  const waiting = await waitingVersion();
  if (!waiting) return false;
  const isInControl = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: takesOver }) => takesOver || resolve(false);
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    setTimeout(resolve, PATIENCE_MS, false);
    waiting.postMessage("take over", [port2]);
  });
  if (isInControl) location.reload();
  return isInControl;
}

/** @returns {Promise<ServiceWorker | null>} */
async function waitingVersion() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    return navigator.serviceWorker.controller && (registration?.waiting ?? null);
  } catch {
    return null;
  }
}
