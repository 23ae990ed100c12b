import { Key } from "selenium-webdriver";
import { passTo, startNetwork } from "../support/network";
import { PAGES } from "../support/pages";
import { startServer } from "../support/server";
import { expect, test } from "./browser";

const CODE = "dwDL6RUpjKxDuhTrYi";
const SMALL = `/p/${CODE}`;
const SOLUTION = "1234214334124321";

test("every page starts, and is no wider than its window", async ({ visitor }) => {
  for (const path of PAGES) {
    await visitor.open(path);
    const spare = () => document.documentElement.clientWidth - document.documentElement.scrollWidth;
    expect(await visitor.run(spare), path).toBe(0);
  }
});

test("a game is played, resumed and won, and asks for no permission", async ({ visitor }) => {
  await visitor.open(SMALL);
  await visitor.run(() => {
    const persist = async () => Boolean((document.title = "asked"));
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  await visitor.type(0, "1");
  await visitor.type(1, "n23n");
  expect(await visitor.driver.getTitle()).not.toBe("asked");
  await visitor.open("/");
  expect(await visitor.marks()).toBe("1(23)..............");
  await visitor.undo();
  expect(await visitor.marks()).toBe("1(2)..............");
  for (let cell = 1; cell < 16; cell++) {
    await visitor.type(cell, "");
    await visitor.press(SOLUTION[cell]!);
  }
  await visitor.find(".finish h2", "Solved!");
});

test("Space and a digit write a note, with the focus on a button", async ({ visitor }) => {
  await visitor.open(SMALL);
  await visitor.type(0, "");
  await visitor.run(() => document.querySelector<HTMLElement>(".pause")!.focus());
  await visitor.driver.actions().keyDown(Key.SPACE).sendKeys("2").keyUp(Key.SPACE).perform();
  expect(await visitor.marks()).toBe("(2)...............");
  expect(await visitor.run(() => document.querySelector(".paused"))).toBeNull();
});

test("a page that Back returns to knows the settings made since", async ({ visitor }) => {
  const set = async (label: string) => {
    await visitor.press("Settings");
    await visitor.press(label);
    await visitor.click(await visitor.find("dialog[open] .icon-button"));
  };
  await visitor.open("/");
  await visitor.press("Guide");
  await visitor.arriveAt("/guide");
  await set("Dark");
  await visitor.back("/");
  await set("Show the clock");
  const stored = await visitor.run(() => JSON.parse(localStorage["calcudoku.settings"]));
  expect(stored).toMatchObject({ theme: "dark", shows_clock: false });
});

test("a solver that Back returns to knows what was drawn since", async ({ visitor }) => {
  await visitor.open("/solver");
  await visitor.type(0, "1");
  await visitor.press("Italiano");
  await visitor.arriveAt("/it/solver");
  await visitor.type(2, "2");
  await visitor.back("/solver");
  await visitor.type(4, "3");
  const { cages } = await visitor.run(() => JSON.parse(localStorage["calcudoku.draft"]));
  expect(cages).toMatchObject([{ target: 1 }, { target: 2 }, { target: 3 }]);
});

test("the game and the solver work with the server stopped", async ({ visitor }) => {
  const server = await startServer();
  await visitor.open(server.url + SMALL);
  await visitor.type(0, "1");
  await expect
    .poll(() => visitor.run(() => navigator.serviceWorker.controller !== null), { timeout: 60_000 })
    .toBe(true);
  await server.stop();
  await visitor.open(server.url);
  expect(await visitor.marks()).toBe("1...............");
  await visitor.open(`${server.url}/solver`);
  await (await visitor.find("textarea")).sendKeys(CODE);
  await visitor.press("Read the puzzle");
  await visitor.find("h2", "Exactly one solution");
});

test("a first visit downloads the wasm once", async ({ visitor, server }) => {
  const asked: string[] = [];
  const network = await startNetwork((request, answer) => {
    asked.push(request.url ?? "");
    // The copy that the service worker keeps is not part of opening the page.
    if (request.url === "/sw.js") answer.writeHead(404).end();
    else passTo(server)(request, answer);
  });
  await visitor.open(network.url);
  network.close();
  expect(asked.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});
