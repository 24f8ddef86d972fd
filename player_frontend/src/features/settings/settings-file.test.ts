import { expect, it } from "vitest";
import "../../stores/preferences";
import { definedSettings } from "../../stores/settings-store";
import { readSettingsFile, writeSettingsFile } from "./settings-file";

it("reads what it wrote, with settings that it does not know", () => {
  const values = { theme: "light", later: { on: true } };
  expect(readSettingsFile(writeSettingsFile(values), definedSettings)).toEqual({ values });
});

it("reads a file of version 1", () => {
  const file = '{"format":"maid-settings","version":1,"values":{"fontSize":18}}';
  expect(readSettingsFile(file, definedSettings)).toEqual({ values: { fontSize: 18 } });
});

it.each([
  ["{", { fault: "notJson" }],
  ["[]", { fault: "notSettings" }],
  ['{"format":"maid-settings","version":1,"values":[]}', { fault: "notSettings" }],
  ['{"format":"maid-settings","version":2}', { fault: "newer" }],
  [writeSettingsFile({ theme: "light", fontSize: 900 }), { fault: "badValue", detail: "fontSize" }],
])("names the fault in a bad file (%#)", (text, fault) => {
  expect(readSettingsFile(text, definedSettings)).toMatchObject(fault);
});
