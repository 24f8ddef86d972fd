// The baseline: the least that a WebSocket-to-TCP relay can do, with one JSON message each way.
import { connect } from "node:net";
import { WebSocketServer } from "ws";

const [port, gamePort] = process.argv.slice(2).map(Number);

new WebSocketServer({ host: "127.0.0.1", port }).on("connection", (browser) => {
  const game = connect({ host: "127.0.0.1", port: gamePort, noDelay: true });
  browser.on("message", (data) => game.write(`${JSON.parse(data).payload.text}\r\n`));
  game.on("data", (chunk) => {
    browser.send(JSON.stringify({ type: "text", payload: { text: chunk.toString() } }));
  });
  browser.on("error", () => {}).on("close", () => game.destroy());
  game.on("error", () => {}).on("close", () => browser.close());
});
