// Written into the page: once the game is running, has the service worker keep the site for
// playing offline.
{
  /** Start-up has the connection to itself until a second after the first screen takes input. */
  const QUIET_MILLISECONDS = 1000;
  const ITCH_HOSTS = /(^|\.)(itch\.io|itch\.zone|hwcdn\.net)$/;

  /** A worker left on a port of localhost would outlive the server, and hide its failures. */
  const isServedLocally = () => {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    return load?.serverTiming?.some(({ name }) => name === "three-credits-serve");
  };

  const keepSite = async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const files = JSON.parse(document.getElementById("three-credits-files")?.textContent ?? "");
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    worker?.postMessage(Object.keys(files));
  };

  // On itch.io each upload has a new path, so a copy kept there would never be used or removed.
  const isEmbedded = window.top !== window || ITCH_HOSTS.test(location.hostname);
  if (!isEmbedded && "serviceWorker" in navigator && !isServedLocally()) {
    // Where storage is blocked the game still plays online, so a refusal needs no message.
    const later = () => setTimeout(() => keepSite().catch(() => {}), QUIET_MILLISECONDS);
    window.addEventListener("arcadeready", later, { once: true });
  }
}
