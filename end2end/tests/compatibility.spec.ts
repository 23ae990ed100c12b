import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { parse } from "postcss";
import { expect, open, test } from "../support/fixtures";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;

const OLDEST = { chrome: 111, firefox: 128, safari: 16.4, safari_ios: 16.4 } as const;

/** A browser that lacks one of these loses nothing that the game needs. */
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "content-visibility",
  "content-visibility: auto",
  "cursor: default",
  "cursor: pointer",
  "forced-color-adjust",
  "forced-color-adjust: none",
  "resize",
  "resize: none",
  "resize: vertical",
  "text-size-adjust",
];

/** Every feature at or below a place in MDN's data, by the last part of its name. */
function byName(place: Identifier): [string, Identifier][] {
  const below = Object.entries(place).filter(([name]) => name !== "__compat");
  return (below as [string, Identifier][]).flatMap((each) => [...byName(each[1]), each]);
}

function isMissing(feature: Identifier | undefined, sheet: string, name: string): boolean {
  if (!feature?.__compat) return false;
  const { support } = feature.__compat;
  return Object.entries(OLDEST).some(([browser, oldest]) =>
    [support[browser as keyof typeof OLDEST] ?? []]
      .flat()
      .every(
        ({ version_added: since, prefix }) =>
          !(parseFloat(String(since).replace("≤", "")) <= oldest) ||
          (prefix !== undefined && !sheet.includes(prefix + name)),
      ),
  );
}

/** What a style sheet uses that one of the oldest browsers lacks. */
function tooNew(sheet: string): string[] {
  const functions = new Map(byName(css.types!));
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) =>
    isMissing(feature, sheet, name) && found.add(name);
  const words = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it!);
  parse(sheet).walk((node) => {
    if (node.type === "decl") {
      const property = css.properties![node.prop];
      check(node.prop, property);
      for (const word of node.value.split(" ")) check(`${node.prop}: ${word}`, property?.[word]);
      for (const name of words(node.value, /([a-z-]+)\(/g)) check(`${name}()`, functions.get(name));
    } else if (node.type === "rule") {
      if (node.parent?.type === "rule") found.add("nesting");
      for (const name of words(node.selector, /:([a-z-]+)/g))
        check(`:${name}`, css.selectors![name]);
    } else if (node.type === "atrule") {
      const rule = css["at-rules"]![node.name];
      if (node.name !== "page") check(`@${node.name}`, rule);
      for (const name of words(node.params, /\(([a-z-]+)/g)) check(`(${name})`, rule?.[name]);
    }
  });
  return [...found].filter((name) => !OPTIONAL.includes(name));
}

test("the style sheet needs nothing that the oldest browsers lack @desktop", async ({ page }) => {
  const recent = "a { color: light-dark(red, tan); :popover-open { top: round(1px, 1px) } }";
  expect(tooNew(recent)).toEqual(["light-dark()", "nesting", ":popover-open", "round()"]);

  await open(page, "/guide");
  const assets = await page.locator("html").getAttribute("data-assets");
  expect(tooNew(await (await page.request.get(`${assets}style.css`)).text())).toEqual([]);
});
