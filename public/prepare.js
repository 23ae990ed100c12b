// Runs before the first paint, so that no wrong theme, language or puzzle flashes by.
// It has no syntax newer than 2015, because it must run in the browsers that it turns away.

{
  const html = document.documentElement;
  const LANGUAGE_KEY = "calcudoku.language";

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | undefined} Nothing where storage is blocked or what it holds is damaged.
   */
  const withStorage = (use) => {
    try {
      return use(localStorage);
      // oxlint-disable-next-line no-unused-vars -- a bare `catch` is too new
    } catch (refusal) {
      return undefined;
    }
  };

  /** Together these two arrived in Safari 16.4, Firefox 128 and Chrome 111. */
  const isRecent = () =>
    "registerProperty" in CSS && CSS.supports("color", "color-mix(in srgb, red, red)");

  /** An address that names no language opens in the chosen one, or else in the browser's. */
  const addressInOwnLanguage = () => {
    /** @type {Record<string, string>} */
    const roots = JSON.parse(html.dataset.roots || "{}");
    const wanted = [withStorage((storage) => storage.getItem(LANGUAGE_KEY)) || ""]
      .concat(navigator.languages.map((tag) => tag.split("-")[0]))
      .find((tag) => tag in roots);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // Back and a reload return to the page as it was.
    if (!wanted || !roots[wanted] || roots[html.lang] || visit.type !== "navigate") return "";
    return roots[wanted] + location.pathname.replace(/\/$/, "") + location.search + location.hash;
  };

  /** @param {Event} event */
  const keepChosenLanguage = ({ target }) => {
    const link = target instanceof Element && target.closest("a[hreflang]");
    if (!(link instanceof HTMLAnchorElement)) return;
    withStorage((storage) => storage.setItem(LANGUAGE_KEY, link.hreflang));
  };

  /** @param {ErrorEvent | Event} event */
  const showTrouble = (event) => {
    if (event.target instanceof HTMLScriptElement && event.target.src.endsWith("/boot.js")) {
      html.dataset.trouble = "unloaded";
    } else if ("error" in event && event.error instanceof WebAssembly.RuntimeError) {
      html.dataset.trouble = "crashed";
      html.removeAttribute("data-ready");
    }
  };

  html.setAttribute("data-scripts", "");
  if (!isRecent()) {
    html.dataset.trouble = "old";
  } else if (addressInOwnLanguage()) {
    html.setAttribute("data-leaving", "");
    location.replace(addressInOwnLanguage());
  }
  withStorage((storage) => {
    const current = ["calcudoku.current", html.dataset.game].filter(Boolean).join(".");
    html.toggleAttribute("data-resuming", storage.getItem(current) !== null);
    const { theme } = JSON.parse(storage.getItem("calcudoku.settings") || "{}");
    if (theme === "light" || theme === "dark") html.dataset.theme = theme;
  });
  // The other two open the link in a new tab.
  for (const name of ["click", "auxclick", "contextmenu"])
    addEventListener(name, keepChosenLanguage);
  addEventListener("error", showTrouble, true);
}
