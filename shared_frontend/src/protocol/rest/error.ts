import * as z from "zod/mini";

export const apiErrorSchema = z.object({ code: z.string(), message: z.string() });
