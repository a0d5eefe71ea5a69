import { isPython, tokensOf } from "./source-tokens.ts";

export interface Check {
  /** The same however the check is laid out. */
  fingerprint: string;
  /** 0 can't fail, 1 asks only for something truthy, and 2 compares. */
  strength: number;
  literals: string[];
}

export interface TestCase {
  /** Empty for the code above a file's first test. */
  name: string;
  skipped: boolean;
  checks: Check[];
  literals: string[];
}

const ASSERTION = /^(?:assert\w*|expect|raises|ok|throws|rejects|match|(?:not)?(?:deep)?(?:strict)?equal)$/i;
const OPERATOR = /^(?:[=!<>]==?|[<>]|in|is|to(?:Be|Equal|StrictEqual|Have|Throw|Match|Contain)\w*)$/;
const TRUTHY_ASSERTION = /^(?:ok|expect|assert(?:_|True|False|IsNotNone)?)$/;
const CONSTANT = /^(?:["\d]|(?:true|false|null|none|undefined|not|self|strict|async|pass|t)$)/i;
const SKIP_DECORATOR = /^(?:skip\w*|xfail|expectedFailure)$/;
const SKIP_IN_BODY =
  /\b(?:t|this|self|pytest) \. (?:skip|skipTest|todo) \(|^, (?:\n )*\{ (?:\n )*(?:skip|todo) : (?!false)|^[^\n]*[{:] (?:\n )*return (?:;|\n)/;

/** Splits a JavaScript or Python test file at each test. It reads tokens, not a syntax tree, so broken code is read too. */
export function testCasesIn(path: string, content: Buffer): TestCase[] {
  const tokens = tokensOf(path, content);
  const starts = [
    { at: 0, body: 0, name: "", skipped: false },
    ...(isPython(path) ? pythonTests : javascriptTests)(tokens),
  ];
  return starts.map(({ body: from, name, skipped }, index) => {
    const body = tokens.slice(from, starts[index + 1]?.at);
    const checks = assertionsIn(body, isPython(path));
    const isTest = index > 0;
    return {
      name,
      skipped: skipped || (isTest && SKIP_IN_BODY.test(body.slice(0, 40).join(" "))),
      // A test without assertions of its own checks through whatever it calls.
      checks: (checks.length === 0 && isTest ? [body] : checks).map(checkOf),
      literals: body.filter(isLiteral),
    };
  });
}

interface TestStart {
  at: number;
  /** Where the tokens after its name begin. */
  body: number;
  name: string;
  skipped: boolean;
}

function javascriptTests(tokens: string[]): TestStart[] {
  const starts: TestStart[] = [];
  let depth = 0;
  let skippedSuiteDepth = Infinity;
  for (const [at, token] of tokens.entries()) {
    depth += depthChange(token);
    if (token === ")" && depth <= skippedSuiteDepth) skippedSuiteDepth = Infinity;
    if (!/^x?(?:test|it|describe|suite)$/.test(token) || (tokens[at - 1] === "." && tokens[at - 2] !== "t")) continue;
    const modifier = tokens[at + 1] === "." ? tokens[at + 2] : undefined;
    const opening = at + (modifier === undefined ? 1 : 3);
    const nameAt = opening + (tokens[opening + 1] === "\n" ? 2 : 1);
    const name = tokens[nameAt];
    if (tokens[opening] !== "(" || !name?.startsWith('"')) continue;
    const skipped = token.startsWith("x") || modifier === "skip" || modifier === "todo";
    if (/test|^x?it/.test(token))
      starts.push({ at, body: nameAt + 1, name, skipped: skipped || depth > skippedSuiteDepth });
    else if (skipped) skippedSuiteDepth = Math.min(skippedSuiteDepth, depth);
  }
  return starts;
}

function pythonTests(tokens: string[]): TestStart[] {
  const starts: TestStart[] = [];
  let inDecorator = false;
  let marked = false;
  let classSkipped = false;
  for (const [at, token] of tokens.entries()) {
    if (token === "@" || token === "\n") inDecorator = token === "@";
    marked ||= inDecorator && SKIP_DECORATOR.test(token);
    if (token !== "class" && token !== "def") continue;
    const name = tokens[at + 1] ?? "";
    if (token === "class") classSkipped = marked;
    else if (name.startsWith("test")) starts.push({ at, body: at + 2, name, skipped: marked || classSkipped });
    marked = false;
  }
  return starts;
}

/** An assertion runs from its first word to the end of its statement. */
function assertionsIn(tokens: string[], python: boolean): string[][] {
  const assertions: string[][] = [];
  let open: string[] | undefined;
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1];
    if (open) {
      depth += depthChange(token);
      if (depth < 0 || (depth === 0 && (token === ";" || (token === "\n" && next !== ".")))) open = undefined;
      else open.push(token);
    } else if (token === "assert" ? python || next === "." || next === "(" : next === "(" && ASSERTION.test(token)) {
      open = [token];
      depth = 0;
      assertions.push(open);
    }
  }
  return assertions;
}

function checkOf(tokens: string[]): Check {
  const terms = tokens.filter((token) => /^[\w$"<>!-]|^==/.test(token));
  const canFail = terms.some((term) => ![CONSTANT, ASSERTION, OPERATOR].some((kind) => kind.test(term)));
  const compares = terms.some((term) => OPERATOR.test(term) || (ASSERTION.test(term) && !TRUTHY_ASSERTION.test(term)));
  return {
    fingerprint: terms.join(" "),
    strength: canFail ? 1 + Number(compares) : 0,
    literals: terms.filter(isLiteral),
  };
}

function isLiteral(token: string): boolean {
  return /^["\d]/.test(token);
}

function depthChange(token: string): number {
  return token.length > 1 ? 0 : Number("([{".includes(token)) - Number(")]}".includes(token));
}
