/** Gives a function that runs the tasks for one name one after another. */
export function createTurns() {
  const lastTurns = new Map();
  return async (name, task) => {
    const turn = (lastTurns.get(name) ?? Promise.resolve()).then(task, task);
    lastTurns.set(name, turn);
    try {
      return await turn;
    } finally {
      if (lastTurns.get(name) === turn) lastTurns.delete(name);
    }
  };
}
