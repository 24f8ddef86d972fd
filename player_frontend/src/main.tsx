import { shareNonce } from "@maid/shared/ui";
import { createRoot } from "react-dom/client";
import { App } from "./app/app";
import { startLanguage } from "./app/language";
import { followAppearance } from "./stores/appearance-store";
import { followOtherTabs } from "./stores/settings-store";
import "./styles.css";

shareNonce();
followOtherTabs();
// Once, for the first paint. The app follows it from there, with the operator's accent.
followAppearance(undefined)();

void startLanguage().then(() => {
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App />);
});
