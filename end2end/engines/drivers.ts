// Starts the system's Firefox and WebKit. Playwright drives only its own patched builds of
// them, so these go through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "../support/path";

export type Engine = "firefox" | "webkit";

export interface Session {
  driver: WebDriver;
  /** The X display of a browser that has a window. */
  display?: string;
  stop(): Promise<void>;
}

export function startBrowser(engine: Engine, zoom: number): Promise<Session> {
  return { firefox: startFirefox, webkit: startWebKit }[engine](zoom);
}

function program(...names: string[]): string {
  const path = onPath(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH: run make setup-browser`);
  return path;
}

async function startFirefox(zoom: number): Promise<Session> {
  const options = new firefox.Options()
    .setBinary(program("firefox", "firefox-esr"))
    .addArguments("-headless")
    .setPreference("layout.css.devPixelsPerPx", String(zoom));
  options.set("webSocketUrl", true);
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(program("geckodriver")))
    .build();
  return { driver, stop: () => driver.quit() };
}

async function startWebKit(zoom: number): Promise<Session> {
  const screen = spawn(program("Xvfb"), ["-displayfd", "1", "-screen", "0", "1920x1280x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const port = await findFreePort();
  const service = new DriverService(program("WebKitWebDriver"), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // MiniBrowser takes the screen's scale as the page's zoom.
    env: { ...process.env, DISPLAY: display, GDK_DPI_SCALE: String(zoom), NO_AT_BRIDGE: "1" },
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const stop = async (): Promise<void> => {
    await driver.quit();
    await service.kill();
    screen.kill();
  };
  return { driver, display, stop };
}
