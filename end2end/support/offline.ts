import type { Page } from "@playwright/test";
import { expect, open } from "./fixtures";
import { startServer } from "./server";

/** What a failing network may put on the console: never a page or an asset that did not load. */
export const NETWORK_NOISE = /\/api\/v1\/puzzle|\/sw\.js|when fetching the script/;

/** Makes a first visit, and waits until the service worker has kept the site. */
export async function visitOnce(page: Page, url: string): Promise<void> {
  await open(page, url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
}

/** Visits a server of the test's own once, stops it, and gives the address that it had. */
export async function visitAndStop(page: Page, path = "/"): Promise<string> {
  const server = await startServer();
  try {
    await visitOnce(page, server.url + path);
  } finally {
    await server.stop();
  }
  return server.url;
}

/** The asset folder of the page's release, which is also the name of its cache. */
export async function releaseOf(page: Page): Promise<string> {
  return (await page.locator("html").getAttribute("data-assets")) ?? "";
}

export function keptReleases(page: Page): Promise<string[]> {
  return page.evaluate(() => caches.keys());
}

/** Looks for a new release, and gives the state in which its worker ends. */
export function update(page: Page): Promise<ServiceWorkerState | undefined> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state;
  });
}
