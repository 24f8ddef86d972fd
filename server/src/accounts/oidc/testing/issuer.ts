import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

export const CLIENT = { id: "maid", secret: "a secret that both sides know" };

const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  format: "jwk",
});

/**
 * A real OpenID Connect provider on loopback. It answers 503 until `open`, and then signs in
 * whoever `next` names, or declines when that is undefined.
 */
export async function startIssuer(host = "127.0.0.1") {
  let handle: ReturnType<Provider["callback"]> | undefined;
  let provider: Provider;
  const names = new Map<string, string>();

  const server = createServer(async (request, response) => {
    if (!handle) return void response.writeHead(503).end();
    if (!request.url!.startsWith("/interaction/")) return void handle(request, response);
    if (!issuer.next)
      return provider.interactionFinished(request, response, { error: "access_denied" });
    const { id: accountId, name } = issuer.next;
    names.set(accountId, name);
    const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
    grant.addOIDCScope("openid profile");
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const issuer = {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    next: undefined as { id: string; name: string } | undefined,
    open(maidUrl: string) {
      const redirect_uris = [`${maidUrl}/api/v1/auth/oidc/callback`];
      provider = new Provider(issuer.url, {
        clients: [{ client_id: CLIENT.id, client_secret: CLIENT.secret, redirect_uris }],
        jwks: { keys: [key] },
        cookies: { keys: ["a cookie key"] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        claims: { openid: ["sub"], profile: ["preferred_username"] },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_context, sub) => ({
          accountId: sub,
          claims: () => ({ sub, preferred_username: names.get(sub) }),
        }),
      });
      handle = provider.callback();
    },
    async dispose() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return issuer;
}
