import { Button, Notice } from "@maid/shared/ui";
import { Suspense, type ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { useTranslation } from "react-i18next";

/** How each browser reports a lazy file that is gone, as after a deploy, or out of reach. */
const MISSING_CHUNK =
  /dynamically imported module|Importing a module script failed|Unable to preload/i;

export function isMissingChunk(error: unknown): boolean {
  return error instanceof Error && MISSING_CHUNK.test(error.message);
}

/** A browser does not fetch a failed module again, and a reload loses nothing. */
export function ReloadNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice level="error" className="m-2">
      <p>{t("fault.missing")}</p>
      <Button size="small" className="mt-2" onClick={() => location.reload()}>
        {t("fault.reload")}
      </Button>
    </Notice>
  );
}

function Fallback({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const { t } = useTranslation();
  if (isMissingChunk(error)) return <ReloadNotice />;
  return (
    <Notice level="error" className="m-2">
      <p>{t("fault.broken")}</p>
      <Button size="small" className="mt-2" onClick={resetErrorBoundary}>
        {t("shared:retry")}
      </Button>
    </Notice>
  );
}

interface GuardedProps {
  children: ReactNode;
  loading?: ReactNode;
  /** When it changes, a failure is forgotten. */
  resetKey?: unknown;
}

/** Lets its children load lazily, and fail without taking the rest of the page with them. */
export function Guarded({ children, loading, resetKey }: GuardedProps): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Fallback} resetKeys={[resetKey]}>
      <Suspense fallback={loading}>{children}</Suspense>
    </ErrorBoundary>
  );
}
