// What the benchmarks make of their readings.

const ascending = (values: number[]) => values.toSorted((one, other) => one - other);

/** The higher of the two in the middle, where there are two. */
export function median(values: number[]): number {
  return ascending(values)[values.length >> 1];
}

/** The least value that this share of them does not pass. */
export function percentile(values: number[], share: number): number {
  return ascending(values)[Math.ceil(share * values.length) - 1];
}

export function summary(times: number[]): string {
  const at = (share: number) => percentile(times, share).toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`;
}
