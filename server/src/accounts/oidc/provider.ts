import * as client from "openid-client";
import { OperatorError } from "../../operator-error";

export interface ProviderOptions {
  issuer: string;
  clientId: string;
  clientSecret?: string;
}

/** What one browser must bring back from the provider, to show that it is the one that set out. */
export interface Trip {
  state: string;
  nonce: string;
  verifier: string;
  redirectUri: string;
}

export interface ExternalIdentity {
  /** Never a name or an email address, which a provider may let its users change. */
  id: string;
  suggestedName?: string;
}

const TIMEOUT_SECONDS = 10;

/** Basic is the standard's default, and what a provider assumes of a client that chose nothing. */
function authenticateWith(secret: string | undefined): client.ClientAuth {
  if (!secret) return client.None();
  return (server, ...rest) => {
    const methods = server.token_endpoint_auth_methods_supported;
    const takesBasic = methods?.includes("client_secret_basic") ?? true;
    const method = takesBasic ? client.ClientSecretBasic : client.ClientSecretPost;
    return method(secret)(server, ...rest);
  };
}

/** An OpenID Connect provider, spoken to by the code flow with PKCE. */
export class Provider {
  private readonly issuer: URL;
  private configuration?: client.Configuration;

  constructor(private readonly options: ProviderOptions) {
    this.issuer = new URL(options.issuer);
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(this.issuer.hostname);
    if (this.issuer.protocol === "http:" && !isLoopback) {
      throw new OperatorError(
        "--oidc-issuer must start with https:// unless it is on this machine.",
      );
    }
  }

  async begin(redirectUri: string): Promise<{ url: URL; trip: Trip }> {
    const trip = {
      state: client.randomState(),
      nonce: client.randomNonce(),
      verifier: client.randomPKCECodeVerifier(),
      redirectUri,
    };
    const url = client.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: redirectUri,
      scope: "openid profile",
      state: trip.state,
      nonce: trip.nonce,
      code_challenge: await client.calculatePKCECodeChallenge(trip.verifier),
      code_challenge_method: "S256",
    });
    return { url, trip };
  }

  /** @param query What the provider sent the browser back with, from its `?`. */
  async finish(trip: Trip, query: string): Promise<ExternalIdentity> {
    const configuration = await this.discover();
    const tokens = await client.authorizationCodeGrant(
      configuration,
      new URL(query, trip.redirectUri),
      {
        expectedState: trip.state,
        expectedNonce: trip.nonce,
        pkceCodeVerifier: trip.verifier,
      },
    );
    const claims = tokens.claims();
    if (!claims) throw new Error("The provider sent no ID token.");
    // The name is only a nicety, so a provider that will not give it still signs the player in.
    const profile = claims.preferred_username
      ? claims
      : await client
          .fetchUserInfo(configuration, tokens.access_token, claims.sub)
          .catch(() => claims);
    const name = profile.preferred_username ?? profile.nickname ?? profile.name;
    return {
      id: JSON.stringify([claims.iss, claims.sub]),
      suggestedName: typeof name === "string" ? name : undefined,
    };
  }

  /** On first use, so that a provider that is down does not keep the server from starting. */
  private async discover(): Promise<client.Configuration> {
    const { clientId, clientSecret } = this.options;
    const execute = this.issuer.protocol === "http:" ? [client.allowInsecureRequests] : [];
    this.configuration ??= await client.discovery(
      this.issuer,
      clientId,
      undefined,
      authenticateWith(clientSecret),
      { execute, timeout: TIMEOUT_SECONDS },
    );
    return this.configuration;
  }
}

export function wasDeclined(error: unknown): boolean {
  return error instanceof client.AuthorizationResponseError && error.error === "access_denied";
}
