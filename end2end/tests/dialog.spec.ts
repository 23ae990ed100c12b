import { expect, test } from "../support/table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.beforeEach(async ({ table }) => {
  await table.open();
  await table.more("Share");
});

test("a press on the backdrop closes a dialog", async ({ page, hasTouch }) => {
  await expect(page.getByRole("textbox")).toBeVisible();
  await (hasTouch ? page.touchscreen.tap(5, 5) : page.mouse.click(5, 5));
  await expect(page.getByRole("dialog")).toBeHidden();
});

test(
  "selecting text past a dialog's edge leaves it open",
  { tag: "@desktop" },
  async ({ page }) => {
    const link = page.getByRole("textbox");
    await link.hover();
    await page.mouse.down();
    await page.mouse.move(5, 5, { steps: 5 });
    await page.mouse.up();
    await expect(link).toBeFocused();
  },
);
