import { expect, open, test } from "../support/fixtures";
import { PAGES } from "../support/pages";

for (const path of PAGES) {
  test(`${path} hydrates, and asks nothing of another origin`, async ({ page, server }) => {
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await open(page, path);
    await expect(page.locator("html")).toHaveAttribute(
      "lang",
      path.startsWith("/it") ? "it" : "en",
    );
    await expect(page.getByRole("main")).not.toContainText(/no such page|pagina non esiste/);
    expect([...origins]).toEqual([server.url]);
    expect(await page.context().cookies()).toEqual([]);
  });
}

test("the theme is set before any wasm runs", { tag: "@desktop" }, async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("calcudoku.settings", JSON.stringify({ theme: "dark" }));
    localStorage.setItem("calcudoku.current", "a game");
  });
  await page.route("**/boot.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("data-resuming");
});

test.describe(() => {
  test.use({ expectedMessages: /Content Security Policy/ });

  test(
    "a script that finds its way into a page does not run",
    { tag: "@desktop" },
    async ({ page }) => {
      await open(page, "/");
      await page.evaluate(() => {
        const script = document.createElement("script");
        script.textContent = "document.title = 'ran'";
        document.head.append(script);
      });
      expect(await page.title()).toContain("Calcudoku");
    },
  );
});
