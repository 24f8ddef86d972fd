import * as z from "zod/mini";

export const gmcpMessageSchema = z.object({
  package: z.string().check(z.minLength(1), z.maxLength(200)),
  data: z.optional(z.unknown()),
});
export type GmcpMessage = z.infer<typeof gmcpMessageSchema>;
