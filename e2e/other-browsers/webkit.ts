import { spawn } from "node:child_process";
import { findProgram } from "../../scripts/find-program.js";
import { freePort, waitForPort } from "../support/ports";
import type { Driver } from "./driver";

const ENTER = "\uE007";

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit(): Promise<Driver> {
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) {
    throw new Error(
      "WebKitGTK cannot be driven (Debian's packages are webkit2gtk-driver, xvfb and xauth).",
    );
  }
  const port = await freePort();
  const args = [
    "-a",
    "-s",
    "-screen 0 1440x1000x24",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  process.once("exit", () => process.kill(-child.pid!));
  child.unref();
  await waitForPort(port);

  async function call(method: string, route: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
  const post = (route: string, body = {}) => call("POST", `/session/${sessionId}${route}`, body);
  const element = async (value: string) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  await post("/window/rect", { width: 1440, height: 950 });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector) => post(`${await element(selector)}/click`),
    enter: async (selector, text) =>
      post(`${await element(selector)}/value`, { text: text + ENTER }),
    screenshot: async () =>
      Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => call("DELETE", `/session/${sessionId}`),
  };
}
