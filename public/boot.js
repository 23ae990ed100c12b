// Starts the page's wasm, then has the site kept for offline use.

const html = document.documentElement;
const { assets, bundle, watch, trouble, leaving } = html.dataset;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

if (trouble === undefined && leaving === undefined) await boot();

async function boot() {
  // Held while this page is open, so that the service worker keeps the assets of its release.
  // The request is refused where storage is blocked, and then nothing is kept at all.
  navigator.locks
    ?.request(`${assets}`, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});

  const undoForeignChanges = recordChanges();
  const wasm = await load().catch(() => undefined);
  if (!wasm) {
    html.dataset.trouble = "unloaded";
    return;
  }
  undoForeignChanges();
  wasm.start(root);
  keepTranslatedTextLive();
  if (watch === undefined) await keepOffline();
}

async function load() {
  /**
   * @type {{
   *   default(options: { module_or_path: Promise<Response> }): Promise<unknown>,
   *   start(root: HTMLElement): void,
   * }}
   */
  const wasm = await import(`${assets}${bundle}.js`);
  // These options are those of the page's preload, whose download it then takes over.
  const file = fetch(`${assets}${bundle}.wasm`, { mode: "no-cors", credentials: "include" });
  await wasm.default({ module_or_path: file });
  return wasm;
}

/**
 * Hydration needs the very nodes that the server drew, and a translator or an extension may
 * change them while the wasm loads.
 *
 * @returns {() => void} Puts them back.
 */
function recordChanges() {
  /** @type {MutationRecord[]} */
  const changes = [];
  const observer = new MutationObserver((more) => changes.push(...more));
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    changes.push(...observer.takeRecords());
    observer.disconnect();
    for (const { target, addedNodes, removedNodes, nextSibling } of changes.toReversed()) {
      addedNodes.forEach((node) => target.removeChild(node));
      removedNodes.forEach((node) => target.insertBefore(node, nextSibling));
    }
  };
}

/**
 * A translator swaps each text node for one of its own, and Leptos goes on writing to the old
 * one. When it does, the old one takes its place again, to be translated anew.
 */
function keepTranslatedTextLive() {
  /** @type {WeakMap<Node, Node>} */
  const standIns = new WeakMap();
  const observer = new MutationObserver((changes) => {
    const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const inPlace = standIns.get(target);
      if (inPlace && !target.parentNode) inPlace.parentNode?.replaceChild(target, inPlace);
      const standIn = [addedNodes[0], previousSibling, nextSibling].find((n) => n && added.has(n));
      for (const text of removedNodes) {
        if (!standIn || !(text instanceof Text)) continue;
        standIns.set(text, standIn);
        observer.observe(text, { characterData: true });
      }
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}

async function keepOffline() {
  try {
    navigator.serviceWorker.controller?.postMessage("sweep");
    const registration = await navigator.serviceWorker.register("/sw.js");
    if (registration.active) await registration.update();
  } catch {
    // No HTTPS, no storage or no network. The game needs none of them.
  }
}
