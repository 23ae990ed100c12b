import type { Page } from "@playwright/test";
import { open, ready } from "../support/fixtures";
import { badGateway, passTo, startNetwork, type Network } from "../support/network";
import { NETWORK_NOISE, keptReleases, releaseOf, update, visitOnce } from "../support/offline";
import { startServer, type Server } from "../support/server";
import { expect, test as base } from "../support/table";

const NEXT_URL = "http://next.example";

const test = base.extend<{ network: Network; next: Server }>({
  network: async ({ server }, use) => {
    const network = await startNetwork(passTo(server));
    await use(network);
    network.close();
  },
  // Another public address makes another release: its own pages, its own asset folder, and
  // a 404 for every asset of the first.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  next: async ({}, use) => {
    const next = await startServer(["--public-url", NEXT_URL]);
    await use(next);
    await next.stop();
  },
});

test.use({ serviceWorkers: "allow", expectedMessages: NETWORK_NOISE });

/** Reloads, checks that every asset came from the page's own release, and gives that release. */
async function reloadUnmixed(page: Page): Promise<string> {
  await page.reload();
  await ready(page);
  const release = await releaseOf(page);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  const assets = loaded.filter((path) => path.startsWith("/assets/"));
  expect(assets.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(assets.filter((path) => !path.startsWith(release))).toEqual([]);
  return release;
}

test.describe("a new release", { tag: "@desktop" }, () => {
  test("arrives whole, keeps the game and works offline", async ({
    page,
    table,
    network,
    next,
  }) => {
    await visitOnce(page, network.url);
    await table.type(0, "1");
    const old = await releaseOf(page);

    network.behaviour = passTo(next);
    await reloadUnmixed(page);
    expect(await update(page)).toBe("activated");
    await table.type(1, "2");

    network.behaviour = badGateway;
    const current = await reloadUnmixed(page);
    expect(current).not.toBe(old);
    await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", `${NEXT_URL}/`);
    await expect(table.cells.nth(0)).toHaveAttribute("data-value", "1");
    await expect(table.cells.nth(1)).toHaveAttribute("data-value", "2");
    await expect.poll(() => keptReleases(page)).toEqual([current]);
  });

  test("leaves an open page its assets until it closes", async ({ page, network, next }) => {
    const stayed = await page.context().newPage();
    await visitOnce(stayed, `${network.url}/solver`);
    const old = await releaseOf(stayed);
    const canLoad = async (name: string): Promise<boolean> =>
      stayed.evaluate(async (path) => (await fetch(path, { cache: "no-store" })).ok, old + name);

    network.behaviour = passTo(next);
    expect(await update(stayed)).toBe("activated");
    await open(page, network.url);
    const current = await reloadUnmixed(page);
    expect(current).not.toBe(old);
    expect(await canLoad("site.wasm")).toBe(true);
    expect(await keptReleases(page)).toEqual([old, current]);

    await stayed.goto("about:blank");
    await page.reload();
    await expect.poll(() => keptReleases(page)).toEqual([current]);
  });

  test("that is cut off leaves the old one working", async ({ page, table, network, next }) => {
    await visitOnce(page, network.url);
    await table.type(0, "1");
    const old = await releaseOf(page);

    network.behaviour = passTo(next, /site\.wasm/);
    expect(await update(page)).toBe("redundant");
    network.behaviour = badGateway;
    expect(await reloadUnmixed(page)).toBe(old);
    await expect(table.cells.nth(0)).toHaveAttribute("data-value", "1");
    await open(page, `${network.url}/solver`);

    network.behaviour = passTo(next);
    expect(await update(page)).toBe("activated");
    expect(await reloadUnmixed(page)).not.toBe(old);
  });
});
