import * as z from "zod/mini";
import { defineSetting } from "../../stores/settings-store";

export const showCaptions = defineSetting("showCaptions", z.boolean(), false);
