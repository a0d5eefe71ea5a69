export function createLocks() {
  const tails = new Map();

  return {
    /** Runs `work` once all earlier work under the same name has ended. */
    run(name, work) {
      const result = (tails.get(name) ?? Promise.resolve()).then(work);
      const release = () => {
        if (tails.get(name) === tail) tails.delete(name);
      };
      const tail = result.then(release, release);
      tails.set(name, tail);
      return result;
    },
  };
}
