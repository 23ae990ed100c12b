import { spawnSync } from "node:child_process";
import { open } from "../support/fixtures";
import { passTo, startNetwork } from "../support/network";
import { NETWORK_NOISE, releaseOf } from "../support/offline";
import { BINARY, startServer } from "../support/server";
import { expect, test } from "../support/table";

test.use({ expectedMessages: NETWORK_NOISE });

const run = (...flags: string[]) => spawnSync(BINARY, flags, { encoding: "utf8" });

test.describe("the binary", { tag: "@desktop" }, () => {
  test("says in one line that its port is in use", ({ server }) => {
    const { host } = new URL(server.url);
    const { status, stderr } = run("serve", "--addr", host);
    expect(status).not.toBe(0);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(`${host}.*in use`)]);
  });

  test("is healthy until SIGTERM ends it cleanly", async ({ page }) => {
    const server = await startServer();
    const health = () => run("health", "--addr", new URL(server.url).host).status;
    await open(page, `${server.url}/guide`);
    const before = health();
    expect([before, await server.stop()]).toEqual([0, 0]);
    expect(health()).toBe(1);
  });
});

test(
  "a game goes on when one replica takes over from another",
  { tag: "@desktop" },
  async ({ page, table, server }) => {
    const first = await startServer();
    const network = await startNetwork(passTo(first));
    try {
      await open(page, network.url);
      const release = await releaseOf(page);
      await table.type(0, "1");
      network.behaviour = passTo(server);
      await first.stop();
      await table.type(1, "2");
      await open(page, network.url);
      expect(await releaseOf(page)).toBe(release);
      await expect(table.cells.nth(0)).toHaveAttribute("data-value", "1");
      await expect(table.cells.nth(1)).toHaveAttribute("data-value", "2");
    } finally {
      network.close();
      await first.stop();
    }
  },
);
