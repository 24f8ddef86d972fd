import * as z from "zod/mini";
import { defineSetting } from "../../stores/settings-store";

export const repeatOnEnter = defineSetting("repeatOnEnter", z.boolean(), false);
export const autocorrect = defineSetting("autocorrect", z.boolean(), false);
export const straightenQuotes = defineSetting("straightenQuotes", z.boolean(), true);
