import { expect, test } from "../support/table";
import { holdKey, lookFirst, moveFinger, pointIn, pressTwice } from "../support/touch";

const ACTS = 60;

/** Whole numbers below a limit, the same for the same seed. */
function dice(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

for (const seed of [1, 2, 3]) {
  test(`hasty input ${seed} changes no cell that was not aimed at @phone`, async ({
    table,
    page,
  }) => {
    const roll = dice(seed);
    await page.setViewportSize(
      seed === 1 ? { width: 390, height: 844 } : { width: 375, height: 667 },
    );
    const dealt = await page.request.get(`/api/v1/puzzle?size=6&level=hard&seed=${seed}`);
    await table.openTyped(await dealt.text());
    // So that a digit changes its own cell alone.
    await table.set(/Clear notes/);
    const code = await table.code();
    const anyCell = () => pointIn(table.cells.nth(roll(36)));
    const anyKey = () => pointIn(table.button(String(1 + roll(6))));
    const cellsWith = (selector: string) =>
      table.cells.evaluateAll(
        (cells, wanted) => cells.flatMap((cell, place) => (cell.matches(wanted) ? [place] : [])),
        selector,
      );
    const selected = () => cellsWith("[aria-selected]");

    /** Each does something hasty, and gives the cells that it was aimed at. */
    const acts: Record<string, () => Promise<number[] | void>> = {
      "double tap a cell": async () => pressTwice(page, await anyCell()),
      "swipe the board": async () => moveFinger(page, [await anyCell(), await anyCell()]),
      "swipe onto the keys": async () => moveFinger(page, [await anyCell(), await anyKey()]),
      "swipe off the keys": async () => moveFinger(page, [await anyKey(), await anyCell()]),
      "hold an arrow": () => holdKey(page, ["ArrowLeft", "ArrowDown"][roll(2)]!, 3),
      "hold a digit": () => holdKey(page, String(1 + roll(6))).then(selected),
      "double tap a key": async () => pressTwice(page, await anyKey()).then(selected),
      "hold H": async () => {
        await holdKey(page, "h");
        await pressTwice(page, await pointIn(page.locator(".hint .close")));
      },
      "double tap Do it": async () => {
        while (!(await table.button("Do it").isVisible())) await page.keyboard.press("h");
        const hinted = await cellsWith(".subject, :has(.proposed)");
        await pressTwice(page, await pointIn(table.button("Do it")));
        const [moved = -1] = await selected();
        expect(hinted).toContain(moved);
        await expect(table.cells.nth(moved)).not.toHaveAttribute("aria-invalid");
        return [moved];
      },
      "tap the chooser away": async () => {
        await pressTwice(page, await pointIn(page.locator(".picker")));
        await lookFirst(page);
        await pressTwice(page, await anyKey());
      },
      "double tap More and Close": async () => {
        await pressTwice(page, await pointIn(table.button("More")));
        await lookFirst(page);
        await pressTwice(page, await pointIn(table.button("Close")));
      },
    };

    const names = Object.keys(acts);
    for (let act = 0; act < ACTS; act++) {
      await lookFirst(page);
      const [name, before] = [names[roll(names.length)]!, await table.marks()];
      const aimed = (await acts[name]!()) ?? [];
      const after = await table.marks();
      const changed = after.flatMap((mark, cell) => (mark === before[cell] ? [] : [cell]));
      expect(
        changed.filter((cell) => !aimed.includes(cell)),
        `act ${act}: ${name}`,
      ).toEqual([]);
      expect(await table.code()).toBe(code);
    }
  });
}
