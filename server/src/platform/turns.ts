import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 0.25;

/** For long calculations: `if (turn.isOver()) await turn.next()` between steps lets requests and scoring go on. */
export function takeTurns(): { isOver(): boolean; next(): Promise<void> } {
  let began = performance.now();
  return {
    isOver: () => performance.now() - began > TURN_MS,
    async next() {
      await nextTurn();
      began = performance.now();
    },
  };
}
