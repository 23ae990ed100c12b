import { execFileSync } from "node:child_process";
import type { Locator } from "@playwright/test";
import { layoutShifts, transfers } from "../support/loading";
import { BINARY } from "../support/server";
import { type Table, expect, test } from "../support/table";
import { type Response, report, reportResponses, throttle, toPaint, toShown } from "./measure";

const FRAME = 16.7;
const PRESSES = 120;
/** The milliseconds that a finger stays on a key or on the screen. */
const HOLD = 60;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Taps as a finger does, staying down a moment, and with no search that would keep the page busy. */
async function tapper(target: Locator): Promise<() => Promise<void>> {
  const { x, y, width, height } = (await target.boundingBox())!;
  const page = target.page();
  const session = await page.context().newCDPSession(page);
  return async () => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(HOLD);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** Stores so many begun games, as copies of the open one's save on other puzzles. */
async function storeGames(table: Table, count: number): Promise<void> {
  const run = (flags: string, input?: Buffer) =>
    execFileSync(BINARY, flags.split(" "), { input, maxBuffer: 1 << 28 });
  const verdicts = run(
    "solve --format json",
    run(`deal --size 9 --level expert --format json --count ${count}`),
  );
  const model = JSON.parse((await table.saves())[`calcudoku.game.${await table.code()}`]!);
  const saves = verdicts
    .toString()
    .trim()
    .split("\n")
    .map((line) => {
      const { code, solutions } = JSON.parse(line);
      const save = { ...model, puzzle: code, solution: solutions[0].flat().join("") };
      return [`calcudoku.game.${code}`, JSON.stringify(save)] as const;
    });
  await table.page.evaluate(
    (all) => all.forEach(([key, save]) => localStorage.setItem(key, save)),
    saves,
  );
}

/** Moves about and writes answers by key, and returns the time of each press. */
async function pressKeys({ page }: Table): Promise<Response[]> {
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    const digit = String((press % 9) + 1);
    const step = press % 48 < 24 ? ["ArrowRight", "ArrowDown"] : ["ArrowLeft", "ArrowUp"];
    const key = [step[press % 2]!, digit, "Control+z"][press % 3]!;
    if (key === "Control+z") await page.keyboard.down("Control");
    times.push(
      await toPaint(page, "keydown", () =>
        page.keyboard.press(key.replace("Control+", ""), { delay: HOLD }),
      ),
    );
    await page.keyboard.up("Control");
  }
  return times;
}

async function openFullOfNotes(table: Table): Promise<void> {
  await table.open("/?size=9&level=expert");
  await table.type(0, "f");
  await expect(table.cells.last()).toHaveAttribute("data-notes", "123456789");
}

test("loading", async ({ table, page }) => {
  await table.open();
  const bytes = sum((await transfers(page)).map(({ transferSize }) => transferSize));
  report("Everything that `/` loads, compressed", bytes / 1000, "kB", 300);
  const first = sum(await layoutShifts(page));
  await openFullOfNotes(table);
  await table.reload();
  report("Layout shift, first visit and resuming", first + sum(await layoutShifts(page)), "", 0);
});

test("keys and taps", async ({ table, page }) => {
  await openFullOfNotes(table);
  const cells = await Promise.all(
    [10, 43, 70, 26, 57].map((cell) => tapper(table.cells.nth(cell))),
  );
  const keys = await Promise.all([..."1234567"].map((digit) => tapper(table.button(digit))));
  const tapAbout = async () => {
    const times = [];
    for (let turn = 0; turn < PRESSES / 2; turn++) {
      times.push(await toPaint(page, "pointerdown", cells[turn % cells.length]!));
      times.push(await toPaint(page, "click", keys[turn % keys.length]!));
    }
    return times;
  };
  await throttle(page);
  const [pressed, tapped] = [await pressKeys(table), await tapAbout()];

  await page.goto("about:blank");
  await page.setContent('<meta name="viewport" content="width=device-width">');
  await page.evaluate(() => {
    for (const type of ["keydown", "pointerdown", "click"]) {
      addEventListener(type, (event) => (document.body.textContent = String(event.timeStamp)));
    }
  });
  await throttle(page);
  reportResponses("Key to paint, 9×9 full of notes", pressed, FRAME, await pressKeys(table));
  reportResponses("Tap to paint, likewise", tapped, FRAME, await tapAbout());
});

test("a long game among many", async ({ table, page }) => {
  await openFullOfNotes(table);
  await storeGames(table, 500);
  await page.evaluate(async () => {
    for (let move = 0; move < 5000; move++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: String((move % 9) + 1) }));
      await new Promise((done) => setTimeout(done));
    }
  });
  const { record } = JSON.parse((await table.saves())[`calcudoku.game.${await table.code()}`]!);
  expect(record.revision).toBeGreaterThan(5000);
  reportResponses(
    "Key to paint after 5,000 moves, with 500 games saved, unthrottled",
    await pressKeys(table),
    FRAME,
  );
});

test("new games and hints", async ({ table, page }) => {
  await table.open("/?size=9&level=expert");
  const [newGame, hint] = [
    await tapper(table.button("New game")),
    await tapper(table.button("Hint")),
  ];
  await throttle(page);
  const [deals, hints] = [[] as Response[], [] as Response[]];
  for (let game = 0; game < 40; game++) {
    deals.push(await toPaint(page, "click", newGame));
    for (let press = 0; press < 3; press++) hints.push(await toPaint(page, "click", hint));
  }
  reportResponses("New game to paint, 9×9 Expert", deals, 50);
  reportResponses("Hint to paint, likewise", hints, 50);

  await page.context().setOffline(true);
  const offline = [];
  for (let game = 0; game < 40; game++) offline.push(await toPaint(page, "click", newGame));
  reportResponses("New game to paint offline, dealt in the browser", offline, 50);
});

test("every hint of the hardest level", async ({ table, page }) => {
  const times = [];
  await table.open("/?size=9&level=grandmaster");
  while (!(await table.win.isVisible()))
    times.push(await toPaint(page, "keydown", () => page.keyboard.press("h")));
  reportResponses("Hint to paint through a whole 9×9 Grandmaster, unthrottled", times, FRAME);
});

test("a thousand games", async ({ table, page }) => {
  await openFullOfNotes(table);
  await storeGames(table, 1000);
  report(
    "Open `/games` with 1,000 games, unthrottled",
    await toShown(page, "/games", ".card", 24),
    "ms",
    1000,
  );
  await expect(page.getByRole("heading", { name: "In progress" })).toContainText("1001");
});
