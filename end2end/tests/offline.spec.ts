import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "../support/fixtures";
import { badGateway, hang, passTo, startNetwork } from "../support/network";
import { NETWORK_NOISE, visitAndStop, visitOnce } from "../support/offline";
import { PAGES } from "../support/pages";
import { Table } from "../support/table";

test.use({ serviceWorkers: "allow", expectedMessages: NETWORK_NOISE });

const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Master", "Grandmaster"];

const puzzleOn = (page: Page) => new Table(page).code();

test.describe("with the server stopped", { tag: "@desktop" }, () => {
  test("every page opens and reloads, in both languages", async ({ page }) => {
    const titles = [];
    for (const path of PAGES) {
      titles.push(/<title>(.*?)<\/title>/.exec(await (await page.request.get(path)).text())?.[1]);
    }
    const url = await visitAndStop(page);
    for (const [index, path] of PAGES.entries()) {
      await open(page, url + path);
      await page.reload();
      await ready(page);
      expect(await page.title()).toBe(titles[index]);
      await expect(page.getByRole("main")).not.toBeEmpty();
    }
  });

  test("a shared link, a query and a closing slash all open", async ({ page }) => {
    const url = await visitAndStop(page);
    const code = await puzzleOn(page);
    for (const path of [`/p/${code}`, `/it/p/${code}?from=chat`]) {
      await open(page, url + path);
      expect(await puzzleOn(page)).toBe(code);
    }
    await open(page, `${url}/it/daily/?size=9`);
    await expect(page.getByRole("grid").getByRole("gridcell")).toHaveCount(81);
  });

  test("every size and level deals a fresh puzzle", async ({ page }) => {
    await open(page, await visitAndStop(page, "/guide"));
    const seen = new Set([await puzzleOn(page)]);
    const deal = async (name: string): Promise<void> => {
      await page.getByRole("button", { name, exact: true }).click();
      await expect.poll(async () => seen.has(await puzzleOn(page))).toBe(false);
      seen.add(await puzzleOn(page));
    };
    for (const size of [4, 5, 6, 7, 8, 9]) {
      await deal(`${size}×${size}`);
      for (const level of size === 4 ? LEVELS.slice(0, -1) : LEVELS) {
        await deal(level);
        await expect(page.getByRole("gridcell")).toHaveCount(size * size);
      }
    }
  });

  test("the kept page holds no puzzle to repeat", async ({ page }) => {
    const url = await visitAndStop(page);
    const seen = new Set([await puzzleOn(page)]);
    for (let visit = 0; visit < 3; visit++) {
      await open(page, `${url}/guide`);
      await page.evaluate(() => localStorage.clear());
      await open(page, url);
      seen.add(await puzzleOn(page));
    }
    expect(seen.size).toBe(4);
  });

  test.describe(() => {
    test.use({ expectedMessages: new RegExp(`${NETWORK_NOISE.source}|status of 404.*nowhere`) });

    test("an unknown address gets the site's own 404 page", async ({ page }) => {
      const answer = await page.goto(`${await visitAndStop(page)}/it/nowhere`);
      expect(answer?.status()).toBe(404);
      await ready(page);
      await expect(page.getByRole("heading", { name: "Questa pagina non esiste" })).toBeVisible();
    });
  });
});

for (const [name, behaviour] of Object.entries({ hang, "return 502": badGateway })) {
  test(`every page opens while requests ${name}`, { tag: "@desktop" }, async ({ page, server }) => {
    const network = await startNetwork(passTo(server));
    try {
      await visitOnce(page, network.url);
      network.behaviour = behaviour;
      for (const path of PAGES) await open(page, network.url + path);
      await open(page, network.url);
      const before = await puzzleOn(page);
      await page.getByRole("button", { name: "New game", exact: true }).click();
      await expect.poll(() => puzzleOn(page)).not.toBe(before);
    } finally {
      network.close();
    }
  });
}

test("a cleared cache is filled again on the next visit @desktop", async ({ page, server }) => {
  const network = await startNetwork(passTo(server));
  const kept = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  try {
    await visitOnce(page, network.url);
    const whole = await kept();
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await open(page, network.url);
    await expect.poll(kept).toBe(whole);
    network.behaviour = badGateway;
    await open(page, `${network.url}/solver`);
  } finally {
    network.close();
  }
});

test("the site can be installed", { tag: "@phone" }, async ({ page, context }) => {
  await visitOnce(page, "/it");
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Playwright's windows are all private ones.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { data, errors } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest).toMatchObject({ start_url: "/it", display: "standalone" });
  for (const { src } of manifest.icons) await expect(await page.request.get(src)).toBeOK();
});
