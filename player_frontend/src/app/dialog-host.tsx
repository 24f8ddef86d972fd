import { useEffect, type ReactNode } from "react";
import { Guarded } from "../components/guarded";
import { closeDialog, useOpenDialog } from "../registry/dialogs";

export function DialogHost(): ReactNode {
  const { Content } = useOpenDialog();
  useEffect(() => closeDialog, []);
  if (!Content) return null;
  return (
    // The dialog draws itself in a portal. This only places the notice if it cannot be loaded.
    <div className="fixed top-12 right-2 z-40 max-w-sm">
      <Guarded resetKey={Content}>
        <Content onClose={closeDialog} />
      </Guarded>
    </div>
  );
}
