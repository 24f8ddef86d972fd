/** Undoes what was started, newest first. A step that fails does not keep the rest from running. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];
  private running?: Promise<void>;

  get hasBegun(): boolean {
    return this.running !== undefined;
  }

  add(step: () => unknown): void {
    this.steps.unshift(step);
  }

  run(): Promise<void> {
    return (this.running ??= this.runSteps());
  }

  private async runSteps(): Promise<void> {
    const failures: unknown[] = [];
    for (const step of this.steps) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
