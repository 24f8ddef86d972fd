import type { MaintenanceStatus, NewMaintenance } from "@maid/shared/protocol";
import * as z from "zod/mini";
import type { SessionDirectory } from "../../sessions/directory";
import type { Database } from "../../storage/database";
import { closedNotice, countdownNotice, noticeIsDue } from "./countdown";
import { SharedValue } from "./shared-value";

const planSchema = z.nullable(
  z.object({
    message: z.string(),
    closesAt: z.number(),
    /** The seconds that were left when players were last told. Null before the first notice. */
    toldAt: z.nullable(z.number()),
  }),
);
type Plan = z.infer<typeof planSchema>;

/** Closes the game after a countdown, and keeps it closed, across restarts, until told otherwise. */
export class Maintenance {
  private readonly plan: SharedValue<Plan>;
  /** This node closed the game, and has yet to end every session. */
  private owesEnding = false;

  constructor(
    db: Database,
    private readonly directory: Pick<SessionDirectory, "notify" | "end">,
    private readonly now: () => number,
  ) {
    this.plan = new SharedValue(db, "maintenance", planSchema, null);
  }

  async begin({ message, seconds }: NewMaintenance): Promise<void> {
    await this.plan.update(() => ({
      message,
      closesAt: this.now() + seconds * 1000,
      toldAt: null,
    }));
    await this.tick();
  }

  /** False when there was none. */
  async finish(): Promise<boolean> {
    const status = await this.status();
    if (!status) return false;
    await this.plan.update(() => null);
    if (status.secondsLeft > 0) {
      await this.directory.notify(
        {},
        "The maintenance is called off. The game stays open.",
        "info",
      );
    }
    return true;
  }

  async status(): Promise<MaintenanceStatus | null> {
    const { value } = await this.plan.read();
    return value && { message: value.message, secondsLeft: this.secondsLeft(value) };
  }

  /** What players are told while the game is closed. */
  async closure(): Promise<string | undefined> {
    const { value } = await this.plan.readOrRecall();
    return value && this.secondsLeft(value) === 0 ? closedNotice(value.message) : undefined;
  }

  /** Every node calls this. The one whose write wins tells the players of all nodes, once. */
  async tick(): Promise<void> {
    const { value, stamp } = await this.plan.read();
    this.owesEnding &&= value?.toldAt === 0;
    if (!value) return;
    if (this.owesEnding) return this.endSessions(value.message);
    const secondsLeft = this.secondsLeft(value);
    if (value.toldAt !== null && !noticeIsDue(secondsLeft, value.toldAt)) return;
    if (!(await this.plan.replace(stamp, { ...value, toldAt: secondsLeft }))) return;
    if (secondsLeft > 0) {
      await this.directory.notify({}, countdownNotice(secondsLeft, value.message), "warning");
    } else {
      await this.endSessions(value.message);
    }
  }

  private async endSessions(message: string): Promise<void> {
    try {
      this.owesEnding = false;
      await this.directory.end({}, { cause: "maintenance", text: closedNotice(message) });
    } catch (error) {
      this.owesEnding = true;
      throw error;
    }
  }

  /** Once one node has closed the game, it is closed on a node whose clock is behind too. */
  private secondsLeft({ closesAt, toldAt }: NonNullable<Plan>): number {
    return toldAt === 0 ? 0 : Math.max(0, Math.ceil((closesAt - this.now()) / 1000));
  }
}
