/**
 * Settles on Ctrl-C, SIGTERM or a closed terminal. Later signals are ignored, since npm passes on the one that the
 * terminal has sent already.
 */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });
}
