import { characterSchema, type CharacterChoice, type GameResponse } from "@maid/shared/protocol";
import { Button, Checkbox, TextField } from "@maid/shared/ui";
import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { AttemptError } from "../../components/attempt-error";
import { useAttempt } from "../../lib/use-attempt";
import { useLocation } from "wouter";
import { routes } from "../../lib/routes";
import { apiRequest } from "../../stores/api";
import { useAuthStore } from "../../stores/auth-store";

function Choices({
  field,
  choices,
}: {
  field: "class" | "race";
  choices: CharacterChoice[];
}): ReactNode {
  const { t } = useTranslation("characters");
  if (choices.length === 0) return null;
  return (
    <fieldset className="flex min-w-0 flex-1 basis-56 flex-col gap-2">
      <legend className="mb-1 font-medium">{t(field)}</legend>
      {choices.map(({ id, name, description }, index) => (
        <Checkbox
          key={id}
          type="radio"
          name={field}
          value={id}
          label={name}
          hint={description}
          defaultChecked={index === 0}
          className="has-checked:border-accent rounded-lg border px-3 py-2"
        />
      ))}
    </fieldset>
  );
}

export function CreateCharacterForm({ game }: { game: GameResponse }): ReactNode {
  const { t } = useTranslation("characters");
  const [, navigate] = useLocation();
  const attempt = useAttempt(async (body: unknown) => {
    const character = await apiRequest("/characters", {
      method: "POST",
      body,
      schema: characterSchema,
    });
    useAuthStore.setState(({ characters }) => ({ characters: [...characters, character] }));
    navigate(routes.game(character.id));
  });

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    attempt.run(Object.fromEntries(new FormData(event.currentTarget)));
  };

  return (
    <form onSubmit={submit} aria-label={t("new")} className="flex flex-col gap-4">
      <TextField
        name="name"
        label={t("name")}
        hint={t(game.kind === "world" ? "nameHint" : "slotHint")}
        autoComplete="off"
        spellCheck={false}
        required
      />
      <div className="flex flex-wrap gap-4 empty:hidden">
        <Choices field="class" choices={game.classes} />
        <Choices field="race" choices={game.races} />
      </div>
      <AttemptError error={attempt.error} />
      <Button type="submit" variant="primary" busy={attempt.status === "busy"} className="self-end">
        {t("create")}
      </Button>
    </form>
  );
}
