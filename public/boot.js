// Starts the page's wasm, then has the site kept for offline use.

const { assets, bundle, watch } = document.documentElement.dataset;

// Held while this page is open, so that the service worker keeps the assets of its release.
// The request is refused where storage is blocked, and then nothing is kept at all.
navigator.locks
  ?.request(`${assets}`, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

/** @type {{ default(options: { module_or_path: string }): Promise<unknown>, start(): void }} */
const wasm = await import(`${assets}${bundle}.js`);
await wasm.default({ module_or_path: `${assets}${bundle}.wasm` });
wasm.start();

if (watch === undefined) {
  try {
    navigator.serviceWorker.controller?.postMessage("sweep");
    const registration = await navigator.serviceWorker.register("/sw.js");
    if (registration.active) await registration.update();
  } catch {
    // No HTTPS, no storage or no network. The game needs none of them.
  }
}
