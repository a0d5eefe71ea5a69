// One suite of 50 cases for "The Till", as Bouts, the bare server, pytest and node --test each take it.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Bouts } from "../../sdk/src/index.ts";
import { play } from "../arena.ts";
import { fix, till } from "../till.ts";
import type { Stage } from "./stage.ts";

export const LANGUAGES = { py: "Python", js: "JavaScript" };
export type Language = keyof typeof LANGUAGES;

const ITERATIONS = 5;

/** The first ten have one of each thing, so code that ignores quantities passes those alone. */
export const CASES = Array.from({ length: 50 }, (_, n) => {
  const basket = Array.from({ length: 1 + (n % 5) }, (_, line) => ({
    price: 100 + 7 * n + line,
    quantity: n < 10 ? 1 : 2 + ((n + line) % 7),
  }));
  return { basket, expected: basket.reduce((sum, { price, quantity }) => sum + price * quantity, 0) };
});

export async function fiftyTests(language: Language, files: Record<string, string> = {}) {
  const suite = `
    import assert from "node:assert/strict";
    import { test } from "bouts/test";
    import cases from "./cases.json";
    for (const [n, { basket, expected }] of cases.entries()) {
      test(n === 10 ? "one_line" : "basket_" + n, async ({ submission }) => {
        assert.equal(await (await submission.load("till.${language}")).call("total", basket), expected);
      });
    }`;
  const upload = await till(`fifty-${randomUUID()}`, {
    language,
    manifest: { max_iterations: ITERATIONS },
    files: { "hidden/till.test.ts": suite, "hidden/cases.json": JSON.stringify(CASES), ...files },
  });
  // The partial fix would pass all of these cases, which the publish check refuses.
  return { ...upload, files: upload.files.filter(({ path }) => !path.startsWith("hidden/solutions/")) };
}

/** Every fifth is wrong, and no two are the same text. */
export function solution(language: Language, number: number) {
  const isRight = number % ITERATIONS !== 1;
  const iteration = fix(isRight ? "full" : "none", number, language);
  iteration.files[0].content += `${language === "js" ? "//" : "#"} ${randomUUID()}\n`;
  return { iteration, code: iteration.files[0].content, passes: isRight ? CASES.length : 10 };
}

/** Submits one solution after another, and checks each score. */
export interface Player {
  /** Does what must come before a submission, and gives the submission. */
  ready(): Promise<() => Promise<void>>;
}

export function boutsPlayer(bouts: Bouts, challengeId: string, language: Language): Player {
  let attemptId = "";
  let number = 0;
  return {
    async ready() {
      number = (number % ITERATIONS) + 1;
      if (number === 1) attemptId = (await bouts.attempts.start(challengeId)).attempt_id;
      const { iteration, passes } = solution(language, number);
      return async () => assert.equal((await play(bouts, attemptId, iteration)).breakdown.static_tests.passed, passes);
    },
  };
}

/** Publishes the suite, and gives new agents to play it. */
export async function boutsPlayers(stage: Stage, language: Language, count: number) {
  const { id } = await stage.admin.challenges.publish(await fiftyTests(language));
  const users = await Promise.all(Array.from({ length: count }, () => stage.user()));
  return users.map(({ bouts }) => boutsPlayer(bouts, id, language));
}

/** All players submit without a pause for as long as `goesOn` holds. Gives the number of submissions. */
export async function keepSubmitting(players: Player[], goesOn: (begun: number) => boolean) {
  let begun = 0;
  await Promise.all(
    players.map(async (player) => {
      while (goesOn(begun)) {
        begun++;
        const submit = await player.ready();
        await submit();
      }
    }),
  );
  return begun;
}
