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
    // The middles of the first page's clues and cells, in millimetres from its corner.
    const { clues, cells, strays } = await visitor.run(() => {
      const page = document.querySelector("article")!;
      const { x: left, y: top, width: whole, bottom: end } = page.getBoundingClientRect();
      const middle = ({ x, y, width, height }: DOMRect) =>
        [x + width / 2 - left, y + height / 2 - top].map((place) => (place * 186) / whole);
      const boxes = (selector: string) =>
        [...page.querySelectorAll(selector)].map((part) => {
          const range = new Range();
          range.selectNodeContents(part);
          return (part.matches(".clue") ? range : part).getBoundingClientRect();
        });
      return {
        clues: boxes(".clue").map(middle),
        cells: boxes(".cell").map(middle),
        strays: boxes(".cell, footer").filter(({ bottom }) => bottom > end + 1).length,
      };
    });
    expect([cells.length, strays]).toEqual([16 * perPage, 0]);
    // WebKit's driver cannot print.
    if (engine === "webkit") return;

    const print = visitor.driver.printPage.bind(visitor.driver) as (options: object) => unknown;
    const input = Buffer.from(String(await print({})), "base64");
    expect(String(execFileSync("pdfinfo", ["-"], { input }))).toMatch(/Pages:\s+2\n/);
    const isInked = inkOnFirstPage(input);
    expect(clues.filter((place) => !isInked(place))).toEqual([]);
    expect(cells.filter(isInked)).toEqual([]);
  });
}

/** Whether a Letter page has ink within a millimetre of a place in its printed area. */
function inkOnFirstPage(pdf: Buffer): (place: number[]) => boolean {
  const [dotsPerMm, left, top] = [5, (215.9 - 186) / 2, 12];
  const flags = ["-gray", "-singlefile", "-r", String(25.4 * dotsPerMm), "-"];
  const picture = execFileSync("pdftoppm", flags, { input: pdf, maxBuffer: 1 << 22 });
  const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(picture.toString("latin1", 0, 32))!;
  const near = Array.from({ length: 2 * dotsPerMm }, (_, step) => step - dotsPerMm);
  return ([x = 0, y = 0]) => {
    const [column = 0, row = 0] = [left + x, top + y].map((mm) => Math.round(mm * dotsPerMm));
    const shadeAt = (across: number, down: number) =>
      picture[header.length + (row + down) * Number(width) + column + across]!;
    return near.some((across) => near.some((down) => shadeAt(across, down) < 128));
  };
}
