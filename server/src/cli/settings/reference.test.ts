import path from "node:path";
import { format } from "prettier";
import { expect, it } from "vitest";
import { packageRoot } from "../../paths";
import { settingsReference } from "./reference";

it("has a current docs/settings.md (run this test with --update to write it)", async () => {
  const page = await format(settingsReference(), { parser: "markdown", printWidth: 100 });
  await expect(page).toMatchFileSnapshot(path.join(packageRoot, "docs/settings.md"));
});
