// The page's side of the service worker: registering it, and offering a new build.
import { showReadyOffline, showUpdate } from "./install";
import { button, hideToast, showToast } from "./toast";
import type { Message } from "./worker/messages";

const ASSETS = new URL(".", import.meta.url).href;

function tell(worker: ServiceWorker | null, message: Message): void {
  worker?.postMessage(message);
}

function offerUpdate(registration: ServiceWorkerRegistration): void {
  const apply = (): void => {
    const { waiting } = registration;
    // Another tab has already switched to it.
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => {
      if (waiting.state === "activated" || waiting.state === "redundant") location.reload();
    });
    tell(waiting, { type: "take-over" });
  };
  showUpdate(apply);
  showToast("A new version is ready.", button("Update", apply), button("Later", hideToast));
}

function follow(registration: ServiceWorkerRegistration): void {
  const watchInstallation = (): void => {
    const worker = registration.installing;
    const isUpdate = registration.active !== null;
    worker?.addEventListener("statechange", () => {
      if (isUpdate && worker.state === "installed") offerUpdate(registration);
      if (!isUpdate && worker.state === "activated") {
        showReadyOffline();
        showToast("Ready to play offline.");
      }
    });
  };
  registration.onupdatefound = watchInstallation;
  watchInstallation();
  if (registration.active) {
    showReadyOffline();
    tell(registration.active, { type: "running", assets: ASSETS });
    if (registration.waiting) offerUpdate(registration);
  }
}

export function goOffline(): void {
  let followed: ServiceWorkerRegistration | undefined;
  const check = async (): Promise<void> => {
    if (document.hidden && followed) return;
    try {
      // A first installation that fails takes its registration with it, so this registers each time.
      const registration = await navigator.serviceWorker.register(new URL("sw.js", document.baseURI));
      if (registration !== followed) follow(registration);
      followed = registration;
      if (!registration.installing) await registration.update();
    } catch {
      // No connection, plain http or a private window. The games work all the same.
    }
  };
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  void check();
}
