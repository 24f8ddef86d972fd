import { outageOf } from "../outage";

/** Recent answers of the database, used only while it is away, so that a player can still resume. */
export class LastKnown<Answer> {
  private readonly answers = new Map<string, Answer>();

  constructor(private readonly capacity: number) {}

  async ask(key: string, query: () => Promise<Answer | undefined>): Promise<Answer | undefined> {
    try {
      const answer = await query();
      this.keep(key, answer);
      return answer;
    } catch (error) {
      if (outageOf(error) && this.answers.has(key)) return this.answers.get(key);
      throw error;
    }
  }

  private keep(key: string, answer: Answer | undefined): void {
    this.answers.delete(key);
    if (answer !== undefined) this.answers.set(key, answer);
    if (this.answers.size <= this.capacity) return;
    const [oldest = key] = this.answers.keys();
    this.answers.delete(oldest);
  }
}
