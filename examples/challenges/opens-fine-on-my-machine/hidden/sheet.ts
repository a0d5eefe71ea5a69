import assert from "node:assert/strict";
import type { Submission } from "bouts/test";

export const HEADINGS = ["Ticket", "Customer", "Subject", "Message", "Tags", "Refund"];

/** Reads the export strictly: a stray quote or line break fails the test. */
function parse(bytes: Uint8Array, separator: string): string[][] {
  const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  assert.ok(text.startsWith("\uFEFF") && text.endsWith("\r\n"));
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|([^"\r\n${separator}]*))(${separator}|\r\n)`, "y");
  const rows: string[][] = [];
  let row: string[] = [];
  for (cell.lastIndex = 1; cell.lastIndex < text.length;) {
    const match = cell.exec(text);
    assert.ok(match);
    row.push(match[2] ?? match[1]?.replaceAll('""', '"') ?? "");
    if (match[3] === separator) continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

export async function sheet(submission: Submission, tickets: object[], fields: string[] = [], locale = "en") {
  const exporter = await submission.load("helpdesk/export.py");
  const bytes = await exporter.call<Uint8Array>("export_tickets", tickets, fields, locale);
  return parse(bytes, locale === "de" ? ";" : ",");
}

/** Asserts what each text becomes, in every column that takes one. */
export async function assertTexts(submission: Submission, cases: [string, string][], locale = "en"): Promise<void> {
  const tickets = cases.map(([text], id) => ({
    id,
    customer: text,
    subject: text,
    message: text,
    tags: [text],
    fields: { Note: text },
  }));
  const expected = cases.map(([, cell], id) => [String(id), cell, cell, cell, cell, "", cell]);
  assert.deepEqual((await sheet(submission, tickets, ["Note"], locale)).slice(1), expected);
}

export const kept = (text: string): [string, string] => [text, text];
export const guarded = (text: string): [string, string] => [text, `'${text}`];
