import { Button, Notice } from "@maid/shared/ui";
import type { ReactNode, SubmitEvent } from "react";
import { AttemptError } from "../../components/attempt-error";
import { useAttempt } from "../../lib/use-attempt";

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="flex flex-col gap-3 border-t pt-4">
      <h3 className="eyebrow">{title}</h3>
      {hint && <p className="text-soft">{hint}</p>}
      {children}
    </section>
  );
}

interface ActionFormProps {
  submit: string;
  done: string;
  action: (fields: FormData) => Promise<void>;
  children?: ReactNode;
}

/** A button, with any fields before it, that says afterwards how it went. */
export function ActionForm({ submit, done, action, children }: ActionFormProps): ReactNode {
  const attempt = useAttempt(async (form: HTMLFormElement) => {
    await action(new FormData(form));
    form.reset();
  });
  const send = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    attempt.run(event.currentTarget);
  };
  return (
    <form onSubmit={send} className="flex flex-col gap-3">
      {children}
      <Button type="submit" busy={attempt.status === "busy"}>
        {submit}
      </Button>
      <AttemptError error={attempt.error} />
      {attempt.status === "done" && (
        <Notice level="success" role="alert">
          {done}
        </Notice>
      )}
    </form>
  );
}
