import { randomBytes } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { contentPolicy, type PolicyOptions } from "./content-policy";
import { HttpError, notFound } from "./errors";

export interface PagesOptions extends PolicyOptions {
  /** Such as `/play`. */
  base: string;
  /** Where Vite built the app. */
  folder: string;
}

const HASHED = "assets/";

export function redirectKeepingQuery(to: string) {
  return (request: FastifyRequest, reply: FastifyReply): FastifyReply =>
    reply.redirect(to + request.url.replace(/^[^?]*/, ""));
}

async function isFileIn(folder: string, name: string): Promise<boolean> {
  if (name.split(/[/\\]/).some((part) => part === "" || part.startsWith("."))) return false;
  const found = await stat(path.join(folder, name)).catch(() => undefined);
  return found?.isFile() ?? false;
}

async function sendPage(reply: FastifyReply, options: PagesOptions): Promise<FastifyReply> {
  const page = await readFile(path.join(options.folder, "index.html"), "utf8").catch(() => {
    throw new HttpError(503, "NOT_BUILT", 'This page has not been built. Run "npm run build".');
  });
  const nonce = randomBytes(18).toString("base64");
  return reply
    .type("text/html; charset=utf-8")
    .header("content-security-policy", contentPolicy(nonce, reply.request.host, options))
    .send(page.replaceAll("__CSP_NONCE__", nonce));
}

/** A Fastify plugin that serves a single-page app: its files, and its page for every deep link. */
export async function pages(app: FastifyInstance, options: PagesOptions): Promise<void> {
  const { base, folder } = options;
  await app.register(fastifyStatic, {
    root: folder,
    serve: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
  });

  app.get(base, redirectKeepingQuery(`${base}/`));

  app.get<{ Params: { "*": string } }>(`${base}/*`, async (request, reply) => {
    const name = request.params["*"];
    if (name === "index.html") return sendPage(reply, options);
    const isHashed = name.startsWith(HASHED);
    if (await isFileIn(folder, name)) {
      return reply
        .header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache")
        .header("vary", "accept-encoding")
        .sendFile(name);
    }
    // A browser that wants a script of an older version must get a failure that it can see.
    const wantsFile = path.extname(name) !== "" && !request.headers.accept?.includes("text/html");
    if (isHashed || wantsFile) throw notFound();
    return sendPage(reply, options);
  });
}
