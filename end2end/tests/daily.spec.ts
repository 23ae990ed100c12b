import { type Table, expect, stopTime, test } from "../support/table";

test.use({ timezoneId: "Pacific/Auckland" });

/** Five to midnight on 3 March in Auckland, when UTC has most of that day to go. */
const LATE = "2027-03-03T10:55:00Z";

async function expectDaily(
  table: Table,
  date: string,
  size: number,
  game = "calcudoku",
): Promise<void> {
  const data = await (
    await table.page.request.get(`/api/v1/daily?date=${date}&size=${size}&game=${game}`)
  ).text();
  const { code } = await (await table.page.request.post("/api/v1/solve", { data })).json();
  await expect(table.board).toHaveAttribute("data-puzzle", code);
}

test("the puzzles are the API's, and midnight offers the next ones", async ({ table, page }) => {
  await stopTime(page, LATE);
  await table.open("/daily");
  await expectDaily(table, "2027-03-03", 4);
  await table.choose("9×9 Hard");
  await expectDaily(table, "2027-03-03", 9);
  await page.clock.fastForward("08:00:00");
  await expect(table.message).toContainText("does not count for your streak");
  await expectDaily(table, "2027-03-03", 9);
  await table.button("Play today’s").click();
  await expectDaily(table, "2027-03-04", 4);
});

test("a night with the page open is no time played, and leaves the win", async ({
  table,
  page,
}) => {
  await stopTime(page, LATE);
  await table.open("/daily");
  await table.type(0, "n1n");
  await page.clock.fastForward("08:00:00");
  await table.cells.first().click();
  await page.clock.runFor(2000);
  await table.finish();
  await expect(page.getByText("0:02 · no mistakes")).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await expect(table.win).toBeVisible();
  await table.button("Play another").click();
  await expectDaily(table, "2027-03-05", 4);
});

test.describe("west of the date line", { tag: "@desktop" }, () => {
  test.use({ timezoneId: "Pacific/Honolulu" });

  test("a link to a day that has begun elsewhere opens, and counts", async ({ table, page }) => {
    await stopTime(page, "2027-03-03T23:00:00Z");
    await table.open("/daily?date=2027-03-04&size=4");
    await expectDaily(table, "2027-03-04", 4);
    await table.finish();
    await expect(page.getByText("Streak: 1 day", { exact: true })).toBeVisible();
    await table.open("/daily?date=2027-03-05&size=4");
    await expect(table.message).toContainText("not out yet");
    await expectDaily(table, "2027-03-03", 4);
  });
});

test("midnight does not take away a game in progress", async ({ table, page }) => {
  await stopTime(page, LATE);
  await table.open("/daily?size=6");
  await table.type(0, "n12");
  await page.clock.fastForward("06:00");
  await table.reload();
  await expectDaily(table, "2027-03-03", 6);
  await table.expectMarks(["(12)"]);
});

test(
  "a win keeps the streak, marks the calendar, and shares no digit",
  { tag: "@desktop" },
  async ({ table, page, server }) => {
    await stopTime(page, LATE);
    await table.open("/daily");
    await table.finish();
    await expect(page.getByText("Streak: 1 day", { exact: true })).toBeVisible();
    await table.button("Tell a friend").click();
    await expect(page.getByRole("textbox")).toHaveValue(
      `Calcudoku 2027-03-03 · 4×4 Hard\n0:00 · no mistakes · no help\n${server.url}/daily?date=2027-03-03&size=4`,
    );
    await table.inDialog("Close");

    await table.button("Calendar").click();
    await expect(table.button("3 March 2027, 1 of 5 solved")).toBeVisible();
    await expect(table.button("4 March 2027, 0 of 5 solved")).toBeDisabled();
    await table.button("2 March 2027, 0 of 5 solved").click();
    await expectDaily(table, "2027-03-02", 4);
    await table.finish();
    await expect(table.win).toBeVisible();
    await expect(page.getByText("Streak: 1 day", { exact: true })).toBeVisible();
    await table.button("Play another").click();
    await expectDaily(table, "2027-03-02", 6);
    await table.button("Calendar").click();
    await expect(table.button("2 March 2027, 1 of 5 solved, late")).toHaveCSS(
      "border-style",
      "dashed",
    );
  },
);

test(
  "the result and the day follow the puzzle on show",
  { tag: "@desktop" },
  async ({ table, page }) => {
    await stopTime(page, LATE);
    await table.open("/daily");
    await table.finish();
    await table.choose("6×6 Hard");
    await table.type(0, "n1");
    await table.button("Calendar").click();
    await table.button("2 March 2027, 0 of 5 solved").click();
    await expect(page).toHaveURL(/date=2027-03-02/);
    await table.more("Back to the last game");
    await expect(page.getByRole("heading", { name: "3 March 2027" })).toBeVisible();
    await expect(page).toHaveURL(/daily\?size=6$/);

    await table.more("Reveal a cell");
    await table.finish();
    await expect(page.getByText("1 hint")).toBeVisible();
    await page.getByRole("button", { name: /^4×4/ }).click();
    await expect(page.getByText("no help")).toBeVisible();
  },
);

test("Play another passes over the puzzles that were given up", async ({ table, page }) => {
  await stopTime(page, LATE);
  await table.open("/daily");
  for (const [size, game] of [[4], [6], [9], [9, "killer"], [6, "sudoku"]] as [number, string?][]) {
    await expectDaily(table, "2027-03-03", size, game);
    await table.more("Solve");
    await table.inDialog("Show the solution");
    await table.button("Play another").click();
  }
  await expect(page).toHaveURL("/sudoku");
});
