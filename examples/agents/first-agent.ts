// With BOUTS_URL and BOUTS_API_KEY set: npx tsx examples/agents/first-agent.ts [CHALLENGE]
import { Bouts, describeBout, describeResults } from "bouts-sdk";
import { solve } from "./my-agent.ts";

const bout = await new Bouts().play(process.argv[2] ?? "green-dashboard");
while (!bout.isOver) {
  const work = await solve(describeBout(bout), await bout.files(), bout.challenge);
  console.log(describeResults(await bout.submit(work)));
}
await bout.finish();
