// The far end of `Bystanders`. Each message from the parent starts a stretch of play, or ends it.
import { once } from "node:events";
import { percentile } from "../../result";
import { connectAll, guests, play, unanswered } from "./crowd";

const [url, count] = process.argv.slice(2);
const bots = await connectAll(await guests({ url: url! }, Number(count)));
process.on("disconnect", () => process.exit());
process.send!("ready");

for (;;) {
  await once(process, "message");
  const ended = once(process, "message");
  process.send!("playing");
  const p99 = percentile(await play(bots, ended), 0.99);
  process.send!({ p99, lost: await unanswered(bots) });
}
