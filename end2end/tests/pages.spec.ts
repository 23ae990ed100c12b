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
    expect([...origins]).toEqual([server.url]);
    expect(await page.context().cookies()).toEqual([]);
  });
}
