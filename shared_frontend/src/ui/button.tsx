import clsx from "clsx";
import type { ComponentProps, ComponentType, ReactNode } from "react";

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent font-semibold hover:brightness-110",
  secondary: "border-edge text-ink hover:bg-raised",
  ghost: "border-transparent text-soft hover:bg-raised hover:text-ink",
  danger: "border-danger text-danger hover:bg-raised",
};

const SIZES = {
  small: "min-h-7 min-w-7 px-2 text-xs",
  normal: "min-h-9 min-w-9 px-3",
  large: "min-h-11 px-4 text-base",
  icon: "size-8 shrink-0",
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = "secondary", size = "normal" }: ButtonLook = {}): string {
  return clsx(
    "touch:min-h-11 touch:min-w-11 inline-flex items-center justify-center gap-1.5 rounded-md border transition-colors",
    "disabled:opacity-50 aria-disabled:opacity-60 aria-pressed:bg-raised aria-pressed:text-accent forced-colors:aria-pressed:border-4",
    VARIANTS[variant],
    SIZES[size],
  );
}

export interface ButtonProps extends ComponentProps<"button">, ButtonLook {
  /** Ignores presses while it keeps the focus, which a disabled button would drop. */
  busy?: boolean;
}

export function Button({ variant, size, busy, className, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(buttonClass({ variant, size }), className)}
      {...rest}
      {...(busy && { "aria-disabled": true, onClick: (event) => event.preventDefault() })}
    />
  );
}

export type Icon = ComponentType<{ className?: string; "aria-hidden"?: boolean }>;

interface IconButtonProps extends Omit<ButtonProps, "children" | "size"> {
  icon: Icon;
  label: string;
}

export function IconButton({ icon: Glyph, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button variant="ghost" size="icon" aria-label={label} title={label} {...rest}>
      <Glyph aria-hidden />
    </Button>
  );
}
