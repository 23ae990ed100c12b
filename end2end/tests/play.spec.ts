import { SMALL, expect, setHidden, stopTime, test } from "../support/table";
import { dragFinger } from "../support/touch";

test("the first visit is a 6×6 Medium, drawn before any script runs", async ({ table, page }) => {
  const html = await (await page.goto("/"))!.text();
  await expect(page.locator("html")).toHaveAttribute("data-ready");
  expect(html.match(/role="gridcell"/g)).toHaveLength(36);
  expect(html).toContain(`data-puzzle="${await table.code()}"`);
  expect(html).toContain("6×6 Medium");
  await expect(page.getByText("Mistakes 0")).toBeVisible();
  await table.expectMarks([]);
});

test("the selection's row and column are shaded, outside its cage", async ({ table, page }) => {
  const shaded = () =>
    table.cells.evaluateAll((cells) =>
      cells.flatMap((cell, place) => (cell.matches(".in-line") ? [place] : [])),
    );
  await table.openTyped(SMALL);
  expect(await shaded()).toEqual([]);
  await table.cells.nth(5).click();
  await expect.poll(shaded).toEqual([1, 4, 7, 9, 13]);
  await page.keyboard.press("ArrowRight");
  await expect.poll(shaded).toEqual([2, 4, 7, 10, 14]);
});

test("a puzzle is won by keyboard alone", { tag: "@desktop" }, async ({ table, page }) => {
  await table.open("/?size=4&level=easy");
  const solution = await table.solution();
  while ((await page.locator("[role=gridcell]:focus").count()) === 0)
    await page.keyboard.press("Tab");
  for (const [cell, digit] of solution.entries()) {
    await expect(table.cells.nth(cell)).toBeFocused();
    await page.keyboard.press(digit);
    const keys =
      cell % 4 < 3 ? ["ArrowRight"] : ["ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft"];
    for (const key of keys) await page.keyboard.press(key);
  }
  await expect(table.win).toBeVisible();
  await expect(page.getByText("no mistakes · no help")).toBeVisible();
});

test("a puzzle is won by taps, after two mistakes", { tag: "@phone" }, async ({ table, page }) => {
  await table.openTyped(SMALL);
  const tap = async (cell: number, digit: string) => {
    await table.cells.nth(cell).tap();
    await table.button(digit).tap();
  };
  await tap(0, "3");
  await tap(1, "4");
  await table.expectMarks(["3!", "4!"]);
  for (const [cell, digit] of (await table.solution()).entries()) await tap(cell, digit);
  await expect(table.win).toBeVisible();
  await expect(page.getByText("2 mistakes · no help")).toBeVisible();
});

test("a full grid that breaks a rule is no win", async ({ table }) => {
  await table.openTyped(SMALL);
  for (const [cell, digit] of [..."1243214334124321"].entries()) await table.type(cell, digit);
  await expect(table.cells.last()).toHaveAttribute("data-value", "1");
  await expect(table.win).toBeHidden();
});

test("Solve asks first, and is no win by any way round", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.button("Solve").click();
  await table.inDialog("Cancel");
  await table.expectMarks([]);
  await table.button("Solve").click();
  await table.inDialog("Show the solution");
  await table.expectMarks(await table.solution());
  await table.button("Undo").click();
  await table.finish();
  await expect(page.getByText("It does not count as a win.")).toBeVisible();
  await expect(table.win).toBeHidden();
});

test("one undo brings back the notes that a digit cleared", async ({ table }) => {
  await table.openTyped(SMALL);
  await table.button("Notes").click();
  await expect(table.button("Notes")).toHaveAttribute("aria-pressed", "true");
  for (const cell of [0, 1, 3]) await table.type(cell, "4");
  await table.type(3, "n4");
  await table.expectMarks(["", "", "", "4"]);
  await table.button("Undo").click();
  await table.expectMarks(["(4)", "(4)", "", "(4)"]);
  await table.button("Redo").click();
  await table.expectMarks(["", "", "", "4"]);
});

test("ten moves, six undos and a redo leave five, with the cell selected", async ({ table }) => {
  await table.open();
  const solution = await table.solution();
  for (let cell = 0; cell < 10; cell++) await table.type(cell, solution[cell]!);
  for (let undo = 0; undo < 6; undo++) await table.button("Undo").click();
  await table.button("Redo").click();
  await table.expectMarks(solution.slice(0, 5));
  await expect(table.cells.nth(4)).toHaveAttribute("aria-selected", "true");
});

test("a held key or a long press makes one note", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.cells.first().click();
  await page.keyboard.down("Space");
  await page.keyboard.press("2");
  await page.keyboard.up("Space");
  await table.button("3").hover();
  await page.mouse.down();
  await table.expectMarks(["(23)"]);
  await page.mouse.up();
  await table.button("2").click();
  await table.expectMarks(["2!"]);
});

test("several cells take a note as one move", { tag: "@desktop" }, async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.cells.nth(0).dragTo(table.cells.nth(1));
  await page.keyboard.press("Shift+ArrowRight");
  await table.cells.nth(4).click({ modifiers: ["Control"] });
  await page.keyboard.press("2");
  await table.cells.nth(2).dblclick();
  await page.keyboard.press("3");
  await table.expectMarks(["(2)", "(2)", "(23)", "(3)", "(2)"]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await table.expectMarks([]);
});

test(
  "a tap straight after a quick drag is not lost",
  { tag: "@phone" },
  async ({ table, page }) => {
    await table.openTyped(SMALL);
    for (const digit of "1234") {
      await dragFinger([table.cells.nth(3), table.cells.nth(1), table.cells.nth(0)]);
      await table.button(digit).tap();
    }
    await expect(page.locator("[data-notes='1234']")).toHaveCount(3);
  },
);

test(
  "other keyboards work, and the browser keeps its keys",
  { tag: "@desktop" },
  async ({ table, page }) => {
    await table.openTyped(SMALL);
    const isTaken = (key: string, code: string, ctrlKey = false) =>
      page.evaluate(
        (init) => !document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", init)),
        { key, code, ctrlKey, bubbles: true, cancelable: true },
      );
    await table.cells.first().click();
    await isTaken("1", "Numpad1");
    await page.keyboard.press("ArrowRight");
    await isTaken("é", "Digit2");
    await table.expectMarks(["1", "2"]);
    expect(await isTaken("z", "KeyY", true)).toBe(true);
    await table.expectMarks(["1"]);
    const kept = [
      await isTaken("1", "Digit1", true),
      await isTaken("F5", "F5"),
      await isTaken("Tab", "Tab"),
    ];
    expect(kept).toEqual([false, false, false]);
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard" })).toBeVisible();
  },
);

test(
  "every size and level deals with a true label, and no request is waited for",
  { tag: "@desktop" },
  async ({ table, page }) => {
    await page.route("**/api/v1/puzzle?*", () => {});
    await table.open();
    const pressed = page.locator("#chooser [aria-pressed=true]");
    for (const level of ["Easy", "Medium", "Hard", "Expert", "Master", "Grandmaster"]) {
      await table.choose(level);
      for (const side of [9, 8, 7, 6, 5, 4]) {
        await table.choose(`${side}×${side}`);
        await expect(table.cells).toHaveCount(side * side);
        const dealt = side === 4 && level === "Grandmaster" ? "Master" : level;
        await expect(pressed).toHaveText([`${side}×${side}`, dealt]);
      }
    }
    expect(Object.keys(await table.saves())).toHaveLength(1);
  },
);

test("the clock runs only while the game is seen and unfinished", async ({ table, page }) => {
  await stopTime(page);
  await table.openTyped(SMALL);
  await table.type(0, "1");
  await page.clock.runFor(5000);
  await setHidden(page, true);
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await page.clock.runFor(1000);
  await expect(table.clock).toHaveText("0:06");

  await table.button("Pause").click();
  await expect(table.board).toBeHidden();
  await page.clock.fastForward("10:00");
  await table.button("Resume").click();
  await table.reload();
  await expect(table.clock).toHaveText("0:06");

  await table.finish();
  await table.reload();
  await page.clock.runFor(5000);
  await expect(table.win).toBeVisible();
  await expect(table.clock).toHaveText("0:06");
});

test("Restart can be undone", async ({ table }) => {
  await table.openTyped(SMALL);
  await table.type(0, "1");
  await table.more("Restart");
  await table.expectMarks([]);
  await table.button("Undo").click();
  await table.expectMarks(["1"]);
});

test("Share gives the link that opens the same puzzle", async ({ table, page, server }) => {
  await table.open();
  await table.more("Share");
  await expect(page.getByRole("textbox")).toHaveValue(`${server.url}/p/${await table.code()}`);
});

test("a link with many solutions is checked by the rules, and any of them wins", async ({
  table,
}) => {
  await table.openTyped("4:abbba_12,a3a7a3a7a7a3a7a3");
  await expect(table.message).toContainText("checked by the rules only");
  const response = await table.page.request.post("/api/v1/solve", { data: await table.code() });
  const [, second] = (await response.json()).solutions;
  for (const [cell, digit] of second.flat().entries()) await table.type(cell, String(digit));
  await expect(table.win).toBeVisible();
  await expect(table.page.getByText("no mistakes")).toBeVisible();
});
