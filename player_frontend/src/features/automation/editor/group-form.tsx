import { TextField } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGameContext } from "../../../registry/game-context";
import { useGroups } from "../rules/groups";
import type { Group } from "../rules/schema";
import { DraftForm } from "./draft-form";
import { changeDraft, useEditor } from "./editor-store";
import { ScopeChoice } from "./scope-choice";

export function GroupForm({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation("automation");
  const { character } = useGameContext();
  const refused = useEditor((state) => state.refusals > 0);
  const saved = useGroups().find(({ id }) => id === group.id);
  return (
    <DraftForm title={t("form.group")} draft={{ group }} isSaved={saved !== undefined}>
      <TextField
        label={t("form.name")}
        hint={t("group.nameHint")}
        error={refused && group.name.trim() === "" ? t("faults.required") : undefined}
        value={group.name}
        onChange={({ target }) => changeDraft({ group: { ...group, name: target.value } })}
      />
      <ScopeChoice
        value={group.characterId}
        other={saved?.characterId ?? character.id}
        onChange={(characterId) => changeDraft({ group: { ...group, characterId } })}
      />
    </DraftForm>
  );
}
