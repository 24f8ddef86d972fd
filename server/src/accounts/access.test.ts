import { once } from "node:events";
import { expect, it } from "vitest";
import { WebSocket } from "ws";
import { startTinyServer } from "../testing/tiny-world";

const openV1 = ({ url }: { url: string }) => new WebSocket(`${url.replace("http", "ws")}/ws/game`);

it("seats one who comes to the flat protocol with no cookie as a guest", async () => {
  const server = await startTinyServer();
  openV1(server);
  await expect
    .poll(() => server.directory.list(), { timeout: 50_000 })
    .toMatchObject([{ username: expect.stringMatching(/^guest-/) }]);
});

it("tells them why not under --no-guests", async () => {
  const socket = openV1(await startTinyServer({ guests: false }));
  const [frame] = await once(socket, "message");
  expect(String(frame)).toContain("does not let guests in");
});
