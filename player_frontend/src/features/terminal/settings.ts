import * as z from "zod/mini";
import { defineSetting } from "../../stores/settings-store";

export const reflowProse = defineSetting("reflowProse", z.boolean(), true);
export const splitView = defineSetting("splitView", z.boolean(), true);
