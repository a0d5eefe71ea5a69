/** Gives a function that runs tasks, at most `count` at once. */
export function createSlots(count) {
  const waiting = [];
  let free = count;
  return async (task) => {
    if (free > 0) free -= 1;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await task();
    } finally {
      if (waiting.length > 0) waiting.shift()();
      else free += 1;
    }
  };
}
