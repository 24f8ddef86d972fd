import type { SignedIn } from "@maid/shared/protocol";

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed when it is JSON. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each test knows its own shape
  body: any;
}

/** One browser: it keeps cookies by their paths, and repeats the CSRF token. */
export class ApiClient {
  readonly cookies = new Map<string, { value: string; path: string }>();

  constructor(
    public url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** The Cookie header for a path, such as `/ws/game/v2`. */
  cookieFor(path: string) {
    return [...this.cookies]
      .filter(([, cookie]) => path.startsWith(cookie.path))
      .map(([name, { value }]) => `${name}=${value}`)
      .join("; ");
  }

  /** Another tab, or a thief: the same cookies now, but its own from here on. */
  copy() {
    const twin = new ApiClient(this.url, this.headers);
    for (const [name, cookie] of this.cookies) twin.cookies.set(name, cookie);
    return twin;
  }

  /** A request to a whole path, as given. */
  async fetch(path: string, init: RequestInit = {}): Promise<Answer> {
    const response = await fetch(this.url + path, {
      redirect: "manual",
      ...init,
      headers: { cookie: this.cookieFor(path), ...this.headers, ...init.headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) this.cookies.set(name!, { value, path: /path=([^;]+)/i.exec(line)?.[1] ?? "/" });
      else this.cookies.delete(name!);
    }
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    const body = isJson ? await response.json() : await response.text();
    return { status: response.status, headers: response.headers, body };
  }

  get(route: string) {
    return this.fetch(`/api/v1${route}`);
  }

  /** A string is sent as it is. */
  async send(method: string, route: string, body?: unknown, headers: Record<string, string> = {}) {
    if (!this.cookies.has("XSRF-TOKEN")) await this.get("/auth/csrf");
    return this.fetch(`/api/v1${route}`, {
      method,
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: {
        "content-type": "application/json",
        "x-csrf-token": this.cookies.get("XSRF-TOKEN")!.value,
        ...headers,
      },
    });
  }

  post(route: string, body: unknown = {}) {
    return this.send("POST", route, body);
  }

  guest() {
    return this.signIn("/auth/guest", {});
  }

  register(username: string, password = PASSWORD) {
    return this.signIn("/auth/register", { username, password });
  }

  login(username: string, password = PASSWORD) {
    return this.signIn("/auth/login", { username, password });
  }

  private async signIn(route: string, body: unknown): Promise<SignedIn> {
    const answer = await this.post(route, body);
    if (answer.status !== 200) throw new Error(`${route}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
}

export const PASSWORD = "a lantern in the fog";
