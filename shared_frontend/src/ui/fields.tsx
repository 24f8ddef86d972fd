import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

interface ControlProps {
  id: string;
  className: string;
  "aria-describedby": string | undefined;
  "aria-invalid": true | undefined;
}

interface FieldProps extends Labelled {
  className?: string;
  children: (control: ControlProps) => ReactNode;
}

/** A label, a hint and an error, tied to whichever control the caller draws. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({
        id,
        className: "control",
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={clsx("text-xs", error ? "text-danger" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

type FieldOf<Tag extends "input" | "textarea" | "select"> = Labelled & ComponentProps<Tag>;

export function TextField({ label, hint, error, className, ...rest }: FieldOf<"input">): ReactNode {
  const field = { label, hint, error, className };
  return <Field {...field}>{(control) => <input {...control} {...rest} />}</Field>;
}

export function TextArea({
  label,
  hint,
  error,
  className,
  ...rest
}: FieldOf<"textarea">): ReactNode {
  const field = { label, hint, error, className };
  return <Field {...field}>{(control) => <textarea {...control} {...rest} />}</Field>;
}

export function Select({ label, hint, error, className, ...rest }: FieldOf<"select">): ReactNode {
  const field = { label, hint, error, className };
  return <Field {...field}>{(control) => <select {...control} {...rest} />}</Field>;
}

/** With `type="radio"`, a radio button. */
export function Checkbox({
  label,
  hint,
  className,
  ...rest
}: Omit<FieldOf<"input">, "error">): ReactNode {
  const hintId = useId();
  return (
    <div className={className}>
      <label className="touch:min-h-11 flex min-h-6 cursor-pointer items-center gap-2.5">
        <input
          type="checkbox"
          className="accent-accent size-4 shrink-0"
          aria-describedby={hint ? hintId : undefined}
          {...rest}
        />
        {label}
      </label>
      {hint && (
        <p id={hintId} className="text-muted pl-6.5 text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}
