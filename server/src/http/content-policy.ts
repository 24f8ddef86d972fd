export interface PolicyOptions {
  publicUrl?: string;
  mediaOrigins?: readonly string[];
}

/** Some browsers do not count a WebSocket to the page's own host as `'self'`. */
function socketSource(host: string, publicUrl: string | undefined): string[] {
  if (publicUrl) return [new URL(publicUrl).origin.replace(/^http/, "ws")];
  // The Host header is the client's to write, and a policy has no syntax for an IPv6 address.
  return /^[a-z\d.-]+(:\d+)?$/i.test(host) ? [`ws://${host}`] : [];
}

export function contentPolicy(nonce: string, host: string, options: PolicyOptions): string {
  const rules = {
    "default-src": ["'none'"],
    "script-src": ["'self'"],
    "style-src": ["'self'", `'nonce-${nonce}'`],
    "connect-src": ["'self'", ...socketSource(host, options.publicUrl)],
    "img-src": ["'self'", "data:"],
    "font-src": ["'self'"],
    "media-src": ["'self'", ...(options.mediaOrigins ?? [])],
    "manifest-src": ["'self'"],
    "worker-src": ["'self'"],
    "frame-src": ["'none'"],
    "frame-ancestors": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
  };
  return Object.entries(rules)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}
