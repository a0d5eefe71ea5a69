/** Every closing mark is optional and every repeat is bounded or lazy, so that no input makes the scan go back. */
const STRING = String.raw`"(?:\\.|[^"\\\n]){0,4000}"?|'(?:\\.|[^'\\\n]){0,4000}'?`;
const REST = String.raw`[\w$]+|[=!<>]==?|=>|\S|\n`;
const TOKEN = {
  javascript: new RegExp(String.raw`//.*|/\*[^]*?(?:\*/|$)|\x60[^\x60]*\x60?|${STRING}|${REST}`, "g"),
  python: new RegExp(String.raw`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${STRING}|${REST}`, "g"),
};
const COMMENT = /^(?:\/[/*]|#.|"""|''')/;

export function isSource(path: string): boolean {
  return /\.(?:[cm]?[jt]s|py|pth)$/.test(path);
}

export function isPython(path: string): boolean {
  return /\.(?:py|pth)$/.test(path);
}

/** Names, literals, marks and line ends, without comments. Every string comes back in double quotes, unescaped. */
export function tokensOf(path: string, content: Buffer): string[] {
  const tokens = content.toString().match(TOKEN[isPython(path) ? "python" : "javascript"]) ?? [];
  return tokens
    .filter((token) => !COMMENT.test(token))
    .map((token) => (/^["'`]/.test(token) ? `"${token.slice(1, -1).replaceAll("\\", "")}"` : token));
}
