import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { open } from "../support/fixtures";
import { PAGES } from "../support/pages";
import { SMALL, expect, test } from "../support/table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Runs every rule, WCAG 2.2's target size too, in both themes. */
async function expectNoViolation(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect(found, colorScheme).toEqual([]);
  }
}

for (const path of PAGES) {
  test(`axe finds nothing on ${path}`, async ({ page }) => {
    await open(page, path);
    await expectNoViolation(page);
  });
}

test("axe finds nothing in the states of a game", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.more("Fill notes");
  await table.more("Show combinations");
  await table.type(0, "4");
  await table.type(2, "3");
  await expectNoViolation(page);
  await table.button("Hint").click();
  await expectNoViolation(page);
  await table.button("More").click();
  await expectNoViolation(page);
  await table.inDialog("Close");
  await table.finish();
  await expectNoViolation(page);
  await open(page, "/games");
  await expectNoViolation(page);
});

test(
  "axe finds nothing in the settings and the calendar",
  { tag: "@desktop" },
  async ({ table, page }) => {
    await table.open("/daily");
    for (const dialog of ["Settings", "Calendar"]) {
      await table.button(dialog).press("Enter");
      await expectNoViolation(page);
      await page.keyboard.press("Escape");
      await expect(table.button(dialog)).toBeFocused();
    }
  },
);

test.describe("a dead end", () => {
  test.use({ expectedMessages: /status of 404/ });

  test("axe finds nothing there", { tag: "@desktop" }, async ({ page }) => {
    for (const path of ["/nowhere", "/it/p/broken"]) {
      await open(page, path);
      await expectNoViolation(page);
    }
  });
});

test("each cell names its place, its cage and what it holds", async ({ table }) => {
  await table.openTyped(SMALL);
  await table.type(2, "1");
  await table.type(3, "n34");
  await expect(table.cells.nth(2)).toHaveAccessibleName(
    "row 1, column 3, cage 12 times, 2 cells, digit 1, wrong",
  );
  await expect(table.cells.nth(3)).toHaveAccessibleName(
    "row 1, column 4, cage 12 times, 2 cells, notes 3 4",
  );
  await expect(table.cells.nth(12)).toHaveAccessibleName("row 4, column 1, one-cell cage 4, empty");
});
