/**
 * A timeout that counts only the time in which this process had nothing to do, so that those who keep it busy can't make
 * a sandbox seem stuck. Gives the function that cancels it.
 */
export function afterIdling(ms: number, act: () => void): () => void {
  const start = performance.eventLoopUtilization();
  const check = (): void => {
    const left = ms - performance.eventLoopUtilization(start).idle;
    if (left > 0) timer = setTimeout(check, left);
    else act();
  };
  let timer = setTimeout(check, ms);
  return () => clearTimeout(timer);
}
