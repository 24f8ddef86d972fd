import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { refuseImport } from "./import-direction.js";

it.each([
  ["player_frontend/src/features/map/view.tsx", "../chat/panel", false],
  ["player_frontend/src/features/map/view.tsx", "../chat", false],
  ["player_frontend/src/features/map/deep/view.tsx", "../layout", true],
  ["player_frontend/src/features/map/view.tsx", "../../stores/room-store", true],
  ["player_frontend/src/connection/link.ts", "../stores/room-store", false],
  ["player_frontend/src/app/app.tsx", "../features/map/view", true],
  ["player_frontend/src/app/app.tsx", "../../../server/src/main", false],
  ["server/src/games/telnet/link.ts", "../game", true],
  ["server/src/games/telnet/link.ts", "../../sessions/session", false],
  ["server/src/sessions/session.ts", "../games/telnet/link", false],
  ["server/src/sessions/session.ts", "@maid/shared/ui", false],
  ["shared_frontend/src/protocol/text.ts", "react", false],
])("%s importing %s is %s", (file, source, allowed) => {
  expect(refuseImport(file, source) === undefined).toBe(allowed);
});

it("is in force, as is the rule against raw HTML", async () => {
  const code =
    'import "../chat/panel";\nexport const view = <p dangerouslySetInnerHTML={{ __html: "" }} />;';
  const [{ messages }] = await new ESLint().lintText(code, {
    filePath: "player_frontend/src/features/map/view.tsx",
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([
    "maid/import-direction",
    "no-restricted-syntax",
  ]);
});
