/** The seconds left at which players are told again. 0 closes the game. */
const MARKS = [0, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200];

/** Whether a mark has been passed since players were last told. */
export function noticeIsDue(secondsLeft: number, toldAt: number): boolean {
  return MARKS.some((mark) => secondsLeft <= mark && mark < toldAt);
}

export function countdownNotice(secondsLeft: number, message: string): string {
  return `The game closes for maintenance in ${inWords(secondsLeft)}. ${message}`;
}

export function closedNotice(message: string): string {
  return `The game is closed for maintenance. ${message}`;
}

function inWords(seconds: number): string {
  if (seconds < 55) return counted(seconds, "second");
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}
