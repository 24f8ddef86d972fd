// Plays with the Orca screen reader, in Chromium and in Firefox, and checks what it is given to say.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FakeMud, WILL_ECHO, WONT_ECHO } from "../support/fake-mud";
import { FlakyLink } from "../support/flaky-link";
import { MaidProcess } from "../support/maid-process";
import { Desktop, type BrowserName } from "./desktop";

const numbered = (word: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${word} ${index}`);
const [AT_ONCE, TRICKLED, MISSED] = [
  numbered("Wave", 30),
  numbered("Drip", 30),
  numbered("Gull", 5),
];

async function play(desktop: Desktop, mud: FakeMud, link: FlakyLink): Promise<void> {
  await desktop.press("Tab", "space", "Tab", "Return");
  await sleep(3000);
  mud.write(WILL_ECHO, "Password: ");
  await sleep(2000);
  await desktop.enter("s3cret");
  mud.write(WONT_ECHO, `\r\n${AT_ONCE.join("\r\n")}\r\n`);
  for (const line of TRICKLED) {
    await sleep(60);
    mud.write(`${line}\r\n`);
  }
  link.setDown(true);
  await sleep(3000);
  mud.write(`${MISSED.join("\r\n")}\r\n`);
  link.setDown(false);
  await sleep(8000);
  await desktop.enter("north");
  await desktop.press("ctrl+2", "F2", "Up", "Escape");
}

function judge(said: string[], mud: FakeMud): void {
  const all = said.join("\n");
  assert.deepEqual(mud.lines, ["s3cret", "north"]);
  // Ctrl+2 reads the last line but one, and the review view opens on the latest line and steps up.
  const again = ["Gull 3", "Gull 4"];
  assert.deepEqual(all.match(/(Wave|Drip|Gull) \d+/g), [
    ...AT_ONCE,
    ...TRICKLED,
    ...MISSED,
    ...again,
  ]);
  for (const words of ["Command entry", "Password:", "Connection lost", "Review dialog"]) {
    assert.ok(all.includes(words), `Orca never said "${words}".`);
  }
  assert.doesNotMatch(all, /s3cret/);
}

for (const browser of ["Chromium", "Firefox"] satisfies BrowserName[]) {
  const mud = await new FakeMud().start();
  const maid = await new MaidProcess(["--game", mud.url]).start();
  const link = await new FlakyLink(maid.port).start();
  const desktop = new Desktop();
  let said: string[] = [];
  try {
    await desktop.open(browser, link.url);
    await play(desktop, mud, link);
    said = await desktop.said();
    judge(said, mud);
    console.log(`passed  Orca in ${browser}`);
  } catch (error) {
    console.error(`FAILED  Orca in ${browser}, which said:\n${said.join(" | ")}\n`, error);
    process.exitCode = 1;
  } finally {
    for (const part of [desktop, link, maid, mud]) await part.dispose();
  }
}
