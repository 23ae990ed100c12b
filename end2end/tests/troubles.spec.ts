import type { Page } from "@playwright/test";
import { open, ready } from "../support/fixtures";
import { SMALL, expect, test } from "../support/table";

/** Does to the page what Chrome's translator does: each text goes into new elements, changed. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter(({ data }) => data.trim())) {
      if (text.parentElement!.closest("[translate=no], script, noscript")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(`«${text.data}»`);
      text.before(font);
      text.remove();
    }
  });
}

/** Opens a page, and has something happen to it before its wasm arrives. */
async function openAfter(page: Page, path: string, meddle: () => Promise<void>): Promise<void> {
  let release = (): void => {};
  const meddled = new Promise<void>((done) => (release = done));
  await page.route("**/*.wasm", (route) => meddled.then(() => route.continue()));
  await page.goto(path, { waitUntil: "domcontentloaded" });
  await meddle();
  release();
  await ready(page);
}

test("the game starts though an extension adds to the page", async ({ table, page }) => {
  await openAfter(page, "/", () =>
    page.evaluate(() => {
      for (const place of ["body", "main"]) {
        document.querySelector(place)!.prepend(document.createElement("div"));
      }
    }),
  );
  await table.type(0, "n1");
  await table.expectMarks(["(1)"]);
});

for (const path of ["/", "/guide", "/solver"]) {
  test(`${path} starts though it was translated first @desktop`, async ({ page }) => {
    await openAfter(page, path, () => translate(page));
    const cell = page.locator(".playable .cell").first();
    await cell.click();
    await expect(cell).toHaveAttribute("aria-selected", "true");
  });
}

test("translated text goes on changing", async ({ table, page }) => {
  await table.openTyped(SMALL);
  for (const mistakes of [1, 2]) {
    await translate(page);
    await table.type(0, String(2 + mistakes));
    await expect(page.locator(".mistakes")).toHaveText(`Mistakes ${mistakes}`);
  }
  await page.keyboard.press("h");
  await translate(page);
  await page.keyboard.press("h");
  await expect(page.locator(".hint .pages")).toHaveText(/^2\//);
  await expect(page.locator(".hint p")).not.toContainText("«");
});

test.describe("when a file does not load", () => {
  test.use({ expectedMessages: /ERR_FAILED/ });

  for (const [path, file] of [
    ["/", "*.wasm"],
    ["/solver", "site.js"],
    ["/daily#content", "boot.js"],
  ] as const) {
    test(`${path} says so for ${file}, and offers a reload`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto(path);
      await expect(page.getByText("did not load")).toBeInViewport();
      await expect(page.locator("html")).not.toHaveAttribute("data-ready");
      await page.unrouteAll();
      await page.getByRole("link", { name: "Reload" }).click();
      await ready(page);
      await expect(page.getByText("did not load")).toBeHidden();
    });
  }
});

test.describe("when the wasm traps", () => {
  test.use({ expectedMessages: /RuntimeError/ });

  test("the page says so, and is no longer ready @desktop", async ({ page }) => {
    await open(page, "/");
    await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
    await expect(page.getByText("has stopped working")).toBeVisible();
    await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  });
});

test("an older browser gets a plain message and no board", async ({ table, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(CSS, "registerProperty"));
  await page.goto("/it");
  await expect(page.getByRole("alert")).toHaveText(/troppo vecchio.*16\.4.*128.*111/);
  await expect(table.board).toBeHidden();
});

test("the oldest Safari, with no popover, opens the menu and the chooser @phone", async ({
  table,
  page,
}) => {
  await table.open();
  await expect(page.locator("[popover], [popovertarget]")).toHaveCount(0);
  await table.choose("4×4");
  await table.set("Dark");
  await expect(table.cells).toHaveCount(16);
  await expect(page.locator(".walls")).toHaveCSS("stroke", "rgb(201, 206, 219)");
});
