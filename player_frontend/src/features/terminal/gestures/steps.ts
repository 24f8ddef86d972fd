/** Turns movement into whole steps, and keeps what is left over for the next. */
export function inWholeSteps(step: (count: number) => void): (distance: number) => void {
  let remainder = 0;
  return (distance) => {
    remainder += distance;
    const count = Math.trunc(remainder);
    remainder -= count;
    if (count !== 0) step(count);
  };
}
