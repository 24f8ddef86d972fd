import { expect, it, vi } from "vitest";
import { replaceSettings } from "../../stores/settings-store";
import { useToastStore } from "../../stores/toast-store";
import { printNotice } from "../../stores/transcript-store";
import { listLogs, readLog } from "./log-database";
import { Recorder } from "./recorder";

it("warns once while storage is blocked, then logs again, but not while it is turned off", async () => {
  const recorder = new Recorder({ userId: "u", characterId: "c", character: "Anselm" });
  const stop = recorder.start();
  const toasted = vi.fn();
  useToastStore.subscribe(toasted);
  for (const text of ["lost", "lost too"]) {
    printNotice(text);
    await recorder.flush();
  }
  expect(toasted).toHaveBeenCalledOnce();

  await import("fake-indexeddb/auto");
  printNotice("kept");
  replaceSettings({ keepLogs: false });
  printNotice("private");
  await recorder.flush();
  stop();
  const [log] = await listLogs("u");
  expect((await readLog(log.id)).map(({ text }) => text)).toEqual(["kept"]);
});
