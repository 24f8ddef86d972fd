export interface Result {
  work: string;
  figure: string;
  baseline: string;
  goal: string;
  met: boolean;
}
