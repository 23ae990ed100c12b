import type { Locator, Page } from "@playwright/test";
import { open } from "../support/fixtures";
import { layoutShifts } from "../support/loading";
import { startNetwork, trickleFrom } from "../support/network";
import { PAGES } from "../support/pages";
import { SMALL, expect, test } from "../support/table";

/** A 9×9 whose first cage has the longest clue that is ever dealt. */
const LONGEST_CLUE = [
  "AAAbbbbbb",
  "cAAbbbbbb",
  ..."defghij".split("").map((label) => label.repeat(9)),
  "A 41472x b 51+ c 1 d 45+ e 45+ f 45+ g 45+ h 45+ i 45+ j 45+",
].join("\n");

/** The names of the visible controls that are off the screen or under something else. */
function coveredControls(page: Page): Promise<string[]> {
  return page.locator("button:visible, [role=gridcell]").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
        const isOnScreen = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
        return (
          !isOnScreen || !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

function overflow(page: Page): Promise<{ across: number; down: number }> {
  const { width, height } = page.viewportSize()!;
  return page.evaluate(
    ([wide, high]) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { across: scrollWidth - wide!, down: scrollHeight - high! };
    },
    [width, height],
  );
}

/** Where a cell's clue and each of its notes is. A box is as tall as the font, and as wide as its glyphs. */
function inkOf(cell: Locator) {
  return cell.evaluate((element) => {
    const origin = element.getBoundingClientRect();
    return [...element.querySelectorAll(".clue, .notes span")].flatMap((mark) => {
      const { fontSize, letterSpacing } = getComputedStyle(mark);
      const pieces = mark.textContent.matchAll(mark.matches(".clue") ? /.+/g : /\d/g);
      return Array.from(pieces, ({ 0: text, index }) => {
        const range = document.createRange();
        range.setStart(mark.firstChild!, index);
        range.setEnd(mark.firstChild!, index + text.length);
        const box = range.getBoundingClientRect();
        const [middle, half] = [box.top + box.height / 2 - origin.top, parseFloat(fontSize) / 2];
        const [left, right] = [
          box.left - origin.left,
          box.right - parseFloat(letterSpacing) - origin.left,
        ];
        return { text, left, right, top: middle - half, bottom: middle + half, side: origin.width };
      });
    });
  });
}

for (const [width, height] of [
  [320, 568],
  [780, 360],
  [390, 844],
  [640, 360],
  [412, 400],
  [540, 360],
] as const) {
  for (const root of ["", "/it"]) {
    test(
      `at ${width}×${height} ${root}/ has every control in view, with no scrolling`,
      { tag: "@phone" },
      async ({ table, page }) => {
        await page.setViewportSize({ width, height });
        const boxes = [];
        for (const side of [4, 9]) {
          await table.open(`${root}/?size=${side}&level=grandmaster`);
          expect(await coveredControls(page)).toEqual([]);
          expect(await overflow(page)).toEqual({ across: 0, down: 0 });
          boxes.push([
            await table.board.boundingBox(),
            await page.locator(".keypad").boundingBox(),
          ]);
        }
        expect(boxes[0]).toEqual(boxes[1]);
      },
    );
  }
}

test("no page is wider than a 320 px screen", { tag: "@phone" }, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const path of PAGES) {
    await open(page, path);
    expect((await overflow(page)).across, path).toBe(0);
  }
});

test(
  "the longest clue and nine notes fit a cell at 320 px, each in its place",
  { tag: "@phone" },
  async ({ table, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await table.openTyped(LONGEST_CLUE);
    await table.type(0, "n7");
    await table.expectMarks(["(7)"]);
    const [, alone] = await inkOf(table.cells.first());
    await page.keyboard.type("12345689");
    await table.expectMarks(["(123456789)"]);
    const ink = await inkOf(table.cells.first());
    expect(ink.map(({ text }) => text).join("")).toBe("41472×123456789");
    expect(ink[7]!.left).toBeCloseTo(alone!.left, 0);
    expect(ink[7]!.top).toBe(alone!.top);
    const slack = 0.5;
    for (const [place, one] of ink.entries()) {
      expect(
        Math.min(one.left, one.top, one.side - one.right, one.side - one.bottom),
        one.text,
      ).toBeGreaterThan(0);
      const meets = (other: typeof one) =>
        Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack &&
        Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
      expect(ink.slice(place + 1).filter(meets), one.text).toEqual([]);
    }
  },
);

const MEDIA = {
  light: {},
  dark: { colorScheme: "dark" },
  "forced colours": { forcedColors: "active" },
  print: { media: "print" },
} as const;

for (const [name, media] of Object.entries(MEDIA)) {
  test(
    `in ${name}, walls, errors and signs differ by more than hue`,
    { tag: "@phone" },
    async ({ table, page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await table.open("/?size=9");
      const [, wrong = ""] = await table.solution();
      await table.type(0, wrong);
      await page.emulateMedia(media);
      const ring = name === "print" ? "none" : "dashed";
      await expect(table.cells.first()).toHaveCSS("outline-style", ring);
      await expect(table.cells.first().locator(".digit")).toHaveCSS(
        "text-decoration-line",
        "underline",
      );
      const [line, wall] = await page.locator(".walls path").evaluateAll((paths) =>
        paths.map((path) => {
          const { stroke, strokeWidth } = getComputedStyle(path);
          const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
          pen.fillStyle = stroke;
          pen.fillRect(0, 0, 1, 1);
          const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
          return { width: parseFloat(strokeWidth), grey: 0.21 * red + 0.72 * green + 0.07 * blue };
        }),
      );
      expect(wall!.width).toBeGreaterThanOrEqual(2 * line!.width);
      expect(Math.abs(wall!.grey - line!.grey)).toBeGreaterThan(80);

      // The dots of ÷ stand clear of its bar at the size of a clue; + is one piece.
      const pieces = await page
        .locator(".clue")
        .first()
        .evaluate((clue) =>
          ["÷", "+"].map((sign) => {
            const { fontWeight, fontSize, fontFamily } = getComputedStyle(clue);
            const pen = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true })!;
            pen.font = `${fontWeight} ${parseFloat(fontSize) * devicePixelRatio}px ${fontFamily}`;
            pen.fillText(sign, 8, 40);
            const isInked = (row: number) =>
              pen.getImageData(0, row, 64, 1).data.some((alpha) => alpha > 128);
            return Array.from({ length: 63 }, (_, row) => isInked(row + 1) && !isInked(row)).filter(
              Boolean,
            ).length;
          }),
        );
      expect(pieces).toEqual([3, 1]);
    },
  );
}

test("nothing shifts on a first visit, or on resuming another size", async ({ table, page }) => {
  await table.open();
  expect(await layoutShifts(page)).toEqual([]);
  await table.openTyped(SMALL);
  await table.type(0, "3");
  await table.open();
  await expect(table.cells).toHaveCount(16);
  expect(await layoutShifts(page)).toEqual([]);
});

test("nothing shifts while the page arrives in pieces", async ({ table, page, server }) => {
  const network = await startNetwork(trickleFrom(server));
  await table.open(`${network.url}/`);
  const shifts = await layoutShifts(page);
  network.close();
  expect(shifts).toEqual([]);
});

test(
  "a short window cuts off no hint and no button",
  { tag: "@desktop" },
  async ({ table, page }) => {
    await page.setViewportSize({ width: 900, height: 600 });
    await table.open("/it?size=6&level=master");
    expect(await coveredControls(page)).toEqual([]);
    for (let press = 0; press < 20; press++) {
      await page.keyboard.press("h");
      const hidden = await page
        .locator(".hint p")
        .evaluateAll((all) => all.map((words) => words.scrollHeight - words.clientHeight));
      expect(Math.max(0, ...hidden)).toBe(0);
    }
  },
);

/** The controls and headings that are cut off at the side, spill out of their box or overlap. */
function misfits(page: Page): Promise<string[]> {
  const parts = page.locator(":is(button, .button, header a:not(.skip), h1, h2, .clock):visible");
  return parts.evaluateAll((all) => {
    const layer = (part: Element) => part.closest("dialog, .way-back, .trouble, .paper");
    const shown = all.filter((part) => !part.matches(".unseen, .paper *"));
    const meet = (one: DOMRect, other: DOMRect) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    return shown.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const panel = part.closest(".finish, .masthead:not(:has(.open))")?.getBoundingClientRect();
      const faults = {
        "cut off": box.left < 0 || box.right > innerWidth + 0.5,
        spills: part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1,
        "leaves its panel": panel && (box.bottom > panel.bottom + 1 || box.top < panel.top - 1),
        overlaps: shown.some(
          (other) =>
            other !== part &&
            layer(other) === layer(part) &&
            meet(box, other.getBoundingClientRect()),
        ),
      };
      const found = Object.entries(faults).filter(([, isSo]) => isSo);
      return found.map(([fault]) => `${part.ariaLabel ?? part.textContent} ${fault}`);
    });
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [1200, 800],
] as const) {
  test(`at ${width} px, text at 200% cuts nothing off @desktop`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
    const check = async (name: string) => {
      expect.soft(await misfits(page), name).toEqual([]);
      expect.soft((await overflow(page)).across, name).toBe(0);
    };
    await table.openTyped(SMALL);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    await page.keyboard.press("h");
    await check("a hint");
    await table.finish();
    await check("a win");
    for (const path of PAGES) {
      await open(page, path);
      await check(path);
    }
  });
}

test("a win fits half of a split screen @phone", async ({ table, page }) => {
  await page.setViewportSize({ width: 412, height: 400 });
  await table.openTyped(SMALL);
  await table.finish();
  await expect(page.locator(".finish")).toBeInViewport({ ratio: 1 });
  expect(await misfits(page)).toEqual([]);
});

test("the solver's keys and tools are in view on a small phone @phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const path of ["/solver", "/it/solver"]) {
    await open(page, path);
    for (const part of [".drawing", ".clue-keys", ".toolbar"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a practice board and its keys fit a phone on its side @phone", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 330 });
  await open(page, "/it/guide");
  const practice = page.locator(".practice-game").last();
  await practice.evaluate((board) => board.scrollIntoView({ block: "center" }));
  await expect(practice).toBeInViewport({ ratio: 1 });
});

test("the guide's levels keep their columns apart @phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const path of ["/guide", "/it/guide"]) {
    await open(page, path);
    const gaps = await page.locator(".level-table :is(th, td) + *").evaluateAll((cells) =>
      cells.map((cell) => {
        const [before, own] = [cell.previousElementSibling!, cell].map((each) => {
          const range = new Range();
          range.selectNodeContents(each);
          return range.getBoundingClientRect();
        });
        return own!.top >= before!.bottom ? Infinity : own!.left - before!.right;
      }),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(10);
  }
});

test("a list of combinations that is cut off has a button for more @phone", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.openTyped(LONGEST_CLUE.replace("41472x", "25+"));
  await table.more("Show combinations");
  await table.cells.nth(9).tap();
  const [sets, more] = [page.locator(".combination-list span"), table.button("More combinations")];
  await expect(sets).toHaveCount(1);
  await expect(more).toBeHidden();
  await table.cells.first().tap();
  await more.tap();
  await expect(sets.first()).not.toBeInViewport();
});
