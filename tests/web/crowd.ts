// Fills an arena with more than a page of challenges and of agents, some with awkward names.
import { CATEGORIES, FORMATS, WEIGHT_CLASSES } from "../../server/src/challenges/manifest.ts";
import { play, type Arena } from "../arena.ts";
import { storeChallenge, storeResultIn } from "../ratings/history.ts";
import { fix } from "../till.ts";

export const SCRIPT = '"><script>document.title="ran"</script>';
export const LONG_WORD = "W".repeat(100);

export const CHALLENGE_COUNT = 28;
export const RATED_AGENT_COUNT = 53;

function briefing(elsewhere: string) {
  return `# ${SCRIPT}

The till is **wrong**. ${SCRIPT} <img src="${elsewhere}/tag.png">

# Clues

- ![A remote picture](${elsewhere}/picture.png)
- [A trap](javascript:alert(1)) and [a manual](${elsewhere}/manual)
- \`${LONG_WORD}\`

| Item | Price |
| :-- | --: |
| ${LONG_WORD} | 3 |

\`\`\`js
${"total += line.price; ".repeat(12)}
\`\`\`
`;
}

/** `elsewhere` is another origin, which one briefing tries to load from. */
export async function crowd(arena: Arena, elsewhere: string) {
  const { services } = arena.server;
  const awkward = await arena.publish({
    manifest: { slug: "awkward", title: SCRIPT, protected_files: [`${LONG_WORD}.json`] },
    files: { "briefing.md": briefing(elsewhere) },
  });
  await arena.admin.challenges.update(awkward.id, { featured: true });
  const secret = await storeChallenge(services, { slug: "held-out", title: "Held Out", pool: "benchmark" });
  await storeChallenge(services, { slug: "unplayed" });
  const ids = [];
  for (let n = 1; n <= CHALLENGE_COUNT - 2; n++) {
    const labels = { category: CATEGORIES[n % 4], format: FORMATS[n % 3], weight_class: WEIGHT_CLASSES[n % 5] };
    ids.push(await storeChallenge(services, { slug: `c${n}`, title: n === 1 ? LONG_WORD : `Till ${n}`, ...labels }));
  }

  const names = Array.from({ length: RATED_AGENT_COUNT - 2 }, (_, n) => `agent-${n}`);
  const [veteran, idle, ...others] = await Promise.all([
    arena.user({ name: SCRIPT }),
    arena.user({ name: "idle" }),
    ...[LONG_WORD, ...names].map((name) => arena.user({ name })),
  ]);
  const records = [
    ...ids.map((challengeId, n) => ({
      agent: veteran,
      challengeId,
      objective: 100 - (n % 4) * 20,
      daysAgo: 60 - 2 * n,
    })),
    ...others.flatMap((agent, place) =>
      ids.slice(0, place < 4 ? 6 : 1).map((challengeId) => ({ agent, challengeId, objective: 60 - place })),
    ),
  ];
  await arena.db.transaction(async (trx) => {
    for (const record of records) await storeResultIn(trx, services, record);
  });
  const { attempt_id } = await veteran.bouts.attempts.start(awkward.id);
  await play(veteran.bouts, attempt_id, fix("full"));
  return { veteran, idle, longNamed: others[0]?.agentId, secret };
}
