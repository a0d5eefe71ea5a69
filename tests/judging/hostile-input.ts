import { at, type Variation, WALLET_TEST } from "./evidence.ts";

/** Submissions of about `size` bytes that would stall a backtracking pattern or a quadratic comparison. */
export function hostileSubmissions(size: number): Record<string, Variation> {
  const filled = (unit: string, bytes = size) => unit.repeat(bytes / unit.length);
  const many = (item: (n: number) => object) => Array.from({ length: size / 60 }, (_, n) => item(n));
  const prose = ["a", " ", "A", "*", "\n", "is ", "# h\n", "balance race cache ttl, it is not the cause, "];
  const code = ['"', "`", "/*", "(", "assert(", 'test("a", ', "\n", "def test_a(): assert x\n", 'process.on("exit", '];
  return Object.fromEntries([
    ...prose.map((unit) => [`a write-up of ${JSON.stringify(unit)}`, { writeUp: filled(unit) }]),
    ...code.map((unit) => {
      const text = `assert ${filled(unit, size / 3)}`;
      return [
        `files of ${JSON.stringify(unit)}`,
        { edits: { "tests/wallet.test.js": text, "tests/test_fees.py": text, "config/limits.json": text } },
      ];
    }),
    [
      "2,000 test files",
      {
        edits: Object.fromEntries(
          Array.from({ length: 1990 }, (_, n) => [`tests/${n}.test.js`, filled(WALLET_TEST, size / 2000)]),
        ),
      },
    ],
    ["edits of many files", { telemetry: { file_changes: many((n) => ({ path: `a/b/c/${n}.js`, at: at(-n) })) } }],
    [
      "many commands",
      { telemetry: { tool_calls: many((n) => ({ tool: "bash", command: `cat a b c d e f g ${n}` })) } },
    ],
    ["items of no shape", { telemetry: { test_runs: Array.from({ length: size / 3 }, () => ({})) } }],
  ]);
}
