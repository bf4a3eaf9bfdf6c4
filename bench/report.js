/** The middle value. */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const digits = (value) =>
  Math.abs(value) >= 1000 ? Math.round(value).toLocaleString('en') : `${+value.toPrecision(3)}`;

/** Prints a figure as the median of its rounds, with the lowest and the highest. */
export function report(name, rounds, target = '') {
  const spread =
    rounds.length > 1 ? `(${digits(Math.min(...rounds))} to ${digits(Math.max(...rounds))})` : '';
  console.log(
    `  ${name.padEnd(58)}${digits(median(rounds)).padStart(10)} ${spread.padEnd(26)}${target && `target: ${target}`}`,
  );
}

/** The milliseconds that a function takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
