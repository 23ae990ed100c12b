import { execFileSync } from "node:child_process";
import { expect, test } from "./browser";

for (const zoom of [1, 1.25]) {
  test.describe(`at a zoom of ${zoom}`, () => {
    test.use({ zoom });

    test("cells, walls and lit notes agree, and a click hits its cell", async ({
      visitor,
      engine,
    }) => {
      await visitor.open("/?size=6");
      await visitor.type(0, "n5n");
      const { x, y, width } = await visitor.run(
        () => document.querySelector(".walls")!.getBoundingClientRect().toJSON() as DOMRect,
      );
      // WebKit's driver takes a place in the screen's pixels, not the page's.
      const inLastCell = (edge: number) =>
        Math.round((edge + (width * 11) / 12) * (engine === "webkit" ? zoom : 1));
      const place = { x: inLastCell(x), y: inLastCell(y) };
      await visitor.driver.actions().move(place).click().sendKeys("5").perform();
      expect(await visitor.marks()).toBe(`(5)${".".repeat(34)}5`);
      const [cell, walls, spot, note] = await visitor.run(() => {
        const box = (selector: string) => document.querySelector(selector)!.getBoundingClientRect();
        const text = document.querySelector(".notes span")!.firstChild as Text;
        const range = new Range();
        range.setStart(text, text.data.indexOf("5"));
        range.setEnd(text, text.data.indexOf("5") + 1);
        const boxes = [box(".cell.selected"), box(".walls"), box(".lit-notes path")];
        return [...boxes, range.getBoundingClientRect()].map((each) => each.toJSON() as DOMRect);
      });
      expect(Math.abs(cell!.right - walls!.right)).toBeLessThan(1);
      expect(Math.abs(cell!.bottom - walls!.bottom)).toBeLessThan(1);
      expect(spot!.width / cell!.width).toBeCloseTo(0.28, 1);
      expect(Math.abs(spot!.y + spot!.height / 2 - note!.y - note!.height / 2)).toBeLessThan(2);
      expect(note!.left).toBeGreaterThan(spot!.left);
      expect(note!.left).toBeLessThan(spot!.left + spot!.width / 2);
    });
  });
}

test("a wrong digit has its bar, and no text of the game can be selected", async ({ visitor }) => {
  await visitor.open("/p/dwDL6RUpjKxDuhTrYi");
  await visitor.type(0, "4");
  expect(await (await visitor.find(".digit")).getCssValue("text-decoration-line")).toBe(
    "underline",
  );
  const selectable = await visitor.run(() =>
    [".board", ".key", ".tool"].filter((selector) => {
      const style = getComputedStyle(document.querySelector(selector)!);
      return (style.userSelect || style.webkitUserSelect) !== "none";
    }),
  );
  expect(selectable).toEqual([]);
});

for (const perPage of [1, 2, 4, 6]) {
  test(`${perPage} a page have their clues inside their grids`, async ({ visitor, engine }) => {
    await visitor.open(`/it/print?seed=5&level=expert&count=${perPage}&per_page=${perPage}`);
    await visitor.find("[data-done] .paper");
    // Each clue's left edge, and the page's contents, as shares of the width of the page.
    const onScreen = await visitor.run(() => {
      const page = document.querySelector("article")!;
      const { left, width, bottom } = page.getBoundingClientRect();
      const places = [...page.querySelectorAll(".clue")].map((clue) => {
        const { x, y } = clue.getBoundingClientRect();
        const board = clue.closest(".board")!.getBoundingClientRect();
        return { x: (x - left) / width, isInside: x < board.right && y < board.bottom };
      });
      return { places, overflow: page.lastElementChild!.getBoundingClientRect().bottom - bottom };
    });
    expect(onScreen.places.filter(({ isInside }) => !isInside)).toEqual([]);
    expect(onScreen.overflow).toBeLessThan(1);
    // WebKit's driver cannot print.
    if (engine === "webkit") return;

    const print = visitor.driver.printPage.bind(visitor.driver) as (options: object) => unknown;
    const input = Buffer.from(String(await print({})), "base64");
    const words = execFileSync("pdftotext", ["-bbox", "-", "-"], { input, encoding: "utf8" });
    const [, puzzles = "", ...others] = words.split("<page ");
    expect(others).toHaveLength(1);
    const [paperWidth, pageWidth] = [612, (186 / 25.4) * 72];
    const lefts = [...puzzles.matchAll(/xMin="([\d.]+)"[^>]*>\d+[+−×÷]</g)].map(
      ([, x]) => (Number(x) - (paperWidth - pageWidth) / 2) / pageWidth,
    );
    expect(lefts.length).toBeGreaterThan(3 * perPage);
    const isPlaced = (left: number) => onScreen.places.some(({ x }) => Math.abs(x - left) < 0.025);
    expect(lefts.filter((left) => !isPlaced(left))).toEqual([]);
  });
}
