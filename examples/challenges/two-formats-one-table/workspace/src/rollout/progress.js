import { sweepPage } from "./sweep.js";

/** Takes the named pass over the table one page further. True once it has covered every row. */
export async function runPass({ customers, state }, name, format) {
  const passes = (await state.load()) ?? {};
  if (passes[name]?.finished) return true;
  const progress = await sweepPage(customers, format, passes[name]?.after ?? null);
  await state.save({ ...passes, [name]: progress });
  return progress.finished;
}
