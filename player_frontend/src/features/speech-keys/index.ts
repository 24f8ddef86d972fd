import { combine, type Teardown } from "../../lib/teardown";
import { settingRows } from "../../registry/setting-rows";
import { shortcuts } from "../../registry/shortcuts";
import { speechRows } from "./speech-rows";
import { speechShortcuts } from "./speech-shortcuts";

export function activate(): Teardown {
  return combine(shortcuts.register(...speechShortcuts()), settingRows.register(...speechRows()));
}
