import type { Page } from "@playwright/test";

/** Writes to local storage behind the page's back. */
export function store(page: Page, entries: Record<string, string>): Promise<void> {
  return page.evaluate((all) => void Object.assign(localStorage, all), entries);
}

/** Fills local storage to its last few bytes. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    let filler = "";
    for (let step = 1 << 22; step >= 1; step >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {
        // That much does not fit; half of it may.
      }
    }
  });
}

/** Has the browser refuse all storage, from the next page that is opened. */
export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
}
