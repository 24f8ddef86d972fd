import {
  brandingSchema,
  MAX_GAME_NAME_LENGTH,
  MAX_WELCOME_LENGTH,
  type Branding,
} from "@maid/shared/protocol";
import { Card, TextArea, TextField } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionForm } from "../../components/action-form";
import { Loaded, Page } from "../../components/page";
import { api } from "../../lib/api";
import { useResource } from "../../lib/queries";
import { AccentField, LogoField } from "./brand-fields";
import { Preview } from "./preview";

export function AppearancePage(): ReactNode {
  const { t } = useTranslation();
  const branding = useResource("/branding", brandingSchema);
  return (
    <Page title={t("appearance.title")} lead={t("appearance.lead")}>
      <Loaded query={branding}>{(saved) => <Editor saved={saved} />}</Loaded>
    </Page>
  );
}

function Editor({ saved }: { saved: Branding }): ReactNode {
  const { t } = useTranslation();
  // Only what was touched is sent, so two admins at work on different parts undo nothing.
  const [changes, setChanges] = useState<Partial<Branding>>({});
  const change = (more: Partial<Branding>): void => setChanges((all) => ({ ...all, ...more }));
  const draft = { ...saved, ...changes };

  const save = async (): Promise<string> => {
    const parts = Object.entries(changes).map(([part, value]) => [part, value?.trim() || null]);
    await api("/api/branding", { method: "PATCH", body: Object.fromEntries(parts) });
    return t("appearance.saved");
  };

  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card className="min-w-0 max-sm:p-4">
        <ActionForm submit={t("shared:save")} run={save} onDone={() => setChanges({})}>
          <TextField
            label={t("appearance.name")}
            hint={t("appearance.nameHint")}
            maxLength={MAX_GAME_NAME_LENGTH}
            value={draft.name ?? ""}
            onChange={({ target }) => change({ name: target.value })}
          />
          <LogoField value={draft.logo} onChange={(logo) => change({ logo })} />
          <AccentField value={draft.accent} onChange={(accent) => change({ accent })} />
          <TextArea
            rows={10}
            className="[&_textarea]:font-mono"
            label={t("appearance.welcome")}
            hint={t("appearance.welcomeHint")}
            maxLength={MAX_WELCOME_LENGTH}
            value={draft.welcome ?? ""}
            onChange={({ target }) => change({ welcome: target.value })}
          />
        </ActionForm>
      </Card>
      <Preview branding={draft} />
    </div>
  );
}
