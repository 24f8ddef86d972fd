// A telnet game that answers each line with one coloured line. It also knows `flood` and `bye`.
import { createServer } from "node:net";

const FLOOD = "\x1b[31mThe sea pours in\x1b[0m through every seam of the hull.\r\n".repeat(500);

function flood(socket) {
  const pour = () => socket.writable && socket.write(FLOOD, () => setImmediate(pour));
  pour();
}

createServer({ noDelay: true }, (socket) => {
  let pending = "";
  socket.on("error", () => {});
  socket.on("data", (chunk) => {
    const lines = (pending + chunk.toString("latin1")).split("\r\n");
    pending = lines.pop();
    for (const line of lines) {
      if (line === "flood") flood(socket);
      else if (line === "bye") socket.end("Goodbye.\r\n");
      else socket.write(`\x1b[32mYou did ${line}\x1b[0m, and the gulls take no notice of it.\r\n`);
    }
  });
  socket.write("Welcome.\r\n");
}).listen({ host: "127.0.0.1", port: Number(process.argv[2]), backlog: 4096 });
