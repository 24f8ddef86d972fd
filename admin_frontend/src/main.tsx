import { applyTheme, systemTheme } from "@maid/shared/theme";
import { shareNonce } from "@maid/shared/ui";
import "./styles.css";

shareNonce();
applyTheme(systemTheme());
