import { PROTOCOL_VERSION, type InitPayload } from "@maid/shared/protocol";
import type { Attachment } from "../sessions/attachment";
import { RefusedError } from "../sessions/farewell";
import { unnumberedFrame } from "../sessions/frames";
import { newToken } from "../sessions/resume-tokens";
import type { Identity } from "./access";
import { admit, readmit } from "./admission";
import type { AdapterOptions, Caller } from "./caller";
import { Connection } from "./connection";
import type { GameSocket, SocketListener } from "./game-socket";
import { readClientMessage } from "./read-frame";
import { farewellOf, NOT_SIGNED_IN, protocolError, refuse } from "./refuse";

const INIT_WITHIN_MS = 10_000;

const STANDARD_PACKAGES = [
  "Core 1",
  "Char 1",
  "Char.Vitals 1",
  "Char.Items 1",
  "Char.Status 1",
  "Room 1",
  "Room.Info 1",
  "Comm 1",
  "Comm.Channel 1",
  "Dialogue 1",
];

interface Greeting {
  caller: Caller;
  hello: { sessionId: string; resumeToken: string };
  identity: Promise<Identity | undefined>;
  deadline: NodeJS.Timeout;
  settle(): void;
}

/** Speaks `/ws/game/v2` on one socket: `hello`, `init`, and from then on the session's messages. */
export class V2Adapter implements SocketListener {
  private readonly connection: Connection;
  /** Let go at `init`, as the cookie and the rest would weigh on every session. */
  private greeting: Greeting | undefined;

  constructor(
    private readonly socket: GameSocket,
    private readonly options: AdapterOptions,
  ) {
    this.connection = new Connection(socket, socket, options.log);
  }

  /** Settles when the socket has a session, has been refused or has closed. */
  serve(caller: Caller): Promise<void> {
    return new Promise((settle) => {
      const tooLate = protocolError("No init came within 10 seconds.");
      const deadline = setTimeout(() => refuse(this.socket, tooLate), INIT_WITHIN_MS);
      const hello = { sessionId: newToken(), resumeToken: newToken() };
      this.greeting = { caller, hello, deadline, settle, identity: this.greet(caller, hello) };
      this.socket.listen(this);
    });
  }

  message(text: string | undefined): void {
    const message = readClientMessage(text);
    if (this.greeting) {
      if (message.type === "init") this.init(message.payload, this.greeting);
      else if (message.type === "ping") this.pong(message.id, message.ts);
      else if (message.type === "malformed") refuse(this.socket, protocolError(message.text));
      else refuse(this.socket, protocolError("The first message must be init."));
    } else if (message.type === "init") {
      const text = "A socket sends init only once.";
      this.connection.receive({ type: "malformed", text, id: message.id });
    } else {
      this.connection.receive(message);
    }
  }

  drained(): void {
    this.connection.drained();
  }

  closed(): void {
    clearTimeout(this.greeting?.deadline);
    this.greeting?.settle();
    this.connection.closed();
  }

  private async greet(caller: Caller, hello: Greeting["hello"]): Promise<Identity | undefined> {
    const { access, serverVersion, packages, log } = this.options;
    try {
      const identity = await access.identify(caller.cookie);
      if (!identity) throw new RefusedError(NOT_SIGNED_IN);
      const payload = {
        protocolVersion: PROTOCOL_VERSION,
        serverVersion,
        serverCaps: ["gmcp", "batch", "resume"],
        gmcpPackagesAvailable: [...new Set([...STANDARD_PACKAGES, ...packages()])],
        compression: "none",
        ...hello,
      };
      this.socket.send([unnumberedFrame("hello", payload)]);
      return identity;
    } catch (error) {
      refuse(this.socket, farewellOf(error, log));
      return undefined;
    }
  }

  private pong(requestId: string, echo: number): void {
    // Nothing else holds back a socket that pings and never reads.
    if (this.socket.backlog === 0) this.socket.send([unnumberedFrame("pong", { echo }, requestId)]);
  }

  private init(init: InitPayload, greeting: Greeting): void {
    clearTimeout(greeting.deadline);
    this.greeting = undefined;
    void this.connection.join(this.attach(init, greeting)).finally(greeting.settle);
  }

  private async attach(init: InitPayload, greeting: Greeting): Promise<Attachment> {
    const { caller, hello } = greeting;
    const identity = await greeting.identity;
    if (!identity) throw new RefusedError(NOT_SIGNED_IN);
    if (!/^1(\.\d+)*$/.test(init.protocolVersion)) {
      const text = `This server speaks protocol version ${PROTOCOL_VERSION}. Reload the page.`;
      throw new RefusedError(protocolError(text));
    }
    const admission =
      readmit(this.options.switchboard, identity, caller, init) ??
      (await admit(this.options.access, caller, init.characterId));
    const request = {
      ...admission,
      hello,
      address: caller.address,
      openedAt: caller.openedAt,
      client: `v2 ${init.clientVersion.slice(0, 40)} ${caller.userAgent}`.trim(),
      subscriptions: init.gmcpPackages,
      terminal: init.terminal,
      resumeToken: init.resumeToken ?? undefined,
      lastSeq: init.lastSeq ?? undefined,
      resumeOnly: init.resumeOnly,
    };
    return this.options.switchboard.attach(request, this.socket);
  }
}
