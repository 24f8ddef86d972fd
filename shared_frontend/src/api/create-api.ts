import type * as z from "zod/mini";
import { apiErrorSchema } from "../protocol";
import { ApiError } from "./api-error";

export interface ApiOptions {
  /** What each path is appended to. */
  base: string;
  /** The token for `X-CSRF-Token`. It is asked for anew before each change. */
  csrfToken: () => Promise<string>;
  /** Called once after a 401. When it resolves to true, the request is sent again. */
  renew?: () => Promise<boolean>;
}

export interface RequestOptions<Answer> {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  body?: unknown;
  headers?: Record<string, string>;
  /** With no schema, the answer is ignored. */
  schema?: z.ZodMiniType<Answer>;
  /** False where a 401 is the answer itself, as for a wrong password. */
  renew?: boolean;
}

export type ApiRequest = <Answer = void>(
  path: string,
  options?: RequestOptions<Answer>,
) => Promise<Answer>;

/** A stalled link must not hold a request for ever. */
const TIMEOUT_MS = 20_000;

export function readCookie(name: string): string | undefined {
  const pair = document.cookie.split("; ").find((cookie) => cookie.startsWith(`${name}=`));
  return pair && decodeURIComponent(pair.slice(name.length + 1));
}

export function createApi({ base, csrfToken, renew }: ApiOptions): ApiRequest {
  async function send(path: string, options: RequestOptions<unknown>): Promise<Response> {
    const { method = "GET", body } = options;
    const headers = new Headers(options.headers);
    if (method !== "GET") headers.set("X-CSRF-Token", await csrfToken());
    if (body !== undefined) headers.set("Content-Type", "application/json");
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return fetch(base + path, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
      throw new ApiError(0, "UNREACHABLE", "The server cannot be reached.");
    });
  }

  return async function apiRequest<Answer>(
    path: string,
    options: RequestOptions<Answer> = {},
  ): Promise<Answer> {
    let response = await send(path, options);
    if (response.status === 401 && options.renew !== false && (await renew?.())) {
      response = await send(path, options);
    }
    const json: unknown = await response.json().catch(() => undefined);
    if (!response.ok) {
      const fault = apiErrorSchema.safeParse(json).data;
      // With no body of ours, it was a proxy that answered.
      throw new ApiError(
        response.status,
        fault?.code ?? "UNREACHABLE",
        fault?.message ?? response.statusText,
      );
    }
    if (!options.schema) return undefined as Answer;
    const answer = options.schema.safeParse(json);
    if (!answer.success) throw new ApiError(response.status, "BAD_ANSWER", answer.error.message);
    return answer.data;
  };
}
