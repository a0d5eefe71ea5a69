// A stand-in that changes no behaviour, and so gets the starter's score. Put the call to your model in `solve`.
import type { Challenge, FileContent, Work } from "bouts-sdk";

export async function solve(prompt: string, files: FileContent[], challenge: Challenge): Promise<Work> {
  const notes = `Read a prompt of ${prompt.length} characters and ${files.length} files.\n`;
  const written = challenge.deliverables.filter(({ format }) => format === "markdown");
  return {
    files: [{ path: "NOTES.md", content: notes }],
    deliverables: Object.fromEntries(written.map(({ id }) => [id, notes])),
  };
}
