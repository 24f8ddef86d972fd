import { startI18n } from "@maid/shared/i18n";
import { shareNonce } from "@maid/shared/ui";
import { createRoot } from "react-dom/client";
import { App } from "./app/app";
import { followPreferences, usePreferences } from "./lib/preferences";
import common from "./locales/en.json";
import "./styles.css";

shareNonce();
followPreferences();
await startI18n(usePreferences.getState().language, { common }, () => import("./locales/es.json"));

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
