import type { FileTree } from "../../platform/file-tree.ts";

export interface ImportOptions {
  /** Which kind of challenge to make, for data sets that allow several. */
  task?: string;
  rated?: boolean;
}

/** One task of a data set, as a challenge folder or with the reason why it can't be one. */
export type ConvertedTask = { id: string; slug: string; folder: FileTree } | { id: string; reason: string };

/** Converts a data set's file. Throws an `InputError` if the file or the options are wrong. */
export type Importer = (file: string, options: ImportOptions) => Promise<ConvertedTask[]>;
