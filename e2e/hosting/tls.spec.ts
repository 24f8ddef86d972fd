import { lacksProgram } from "../../scripts/find-program.js";
import { FakeMud } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { playAsGuest, send, terminal, waitUntilConnected } from "../support/player";
import { freePort } from "../support/ports";
import { TlsProxy } from "./tls-proxy";

test.skip(lacksProgram("nginx") || lacksProgram("openssl"));
// A service worker does not register on a self-signed certificate.
test.use({ ignoreHTTPSErrors: true, serviceWorkers: "block" });

test("a guest plays over TLS behind the nginx configuration that we ship", async ({
  page,
  own,
  startMaid,
}) => {
  const mud = await own(new FakeMud()).start();
  mud.onLine = (line, socket) => socket.write(`You said ${line}.\r\n`);
  const port = await freePort();
  const url = `https://localhost:${port}`;
  const maid = await startMaid(["--game", mud.url, "--public-url", url, "--trust-proxy"]);
  await own(new TlsProxy()).start(port, maid.port);
  const sockets: string[] = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));

  await playAsGuest(page, { url });
  await send(page, "hello");
  await expect(terminal(page)).toContainText("You said hello.");
  await page.reload();
  await waitUntilConnected(page);
  await expect(terminal(page)).toContainText("You said hello.");

  expect(sockets[0]).toBe(`wss://localhost:${port}/ws/game/v2`);
  const cookies = await page.context().cookies();
  expect(cookies.map(({ secure }) => secure)).toEqual([true, true, true, true, true]);
  expect(maid.output).not.toContain("--trust-proxy");
});
