import { randomUUID } from "node:crypto";
import { Refusal } from "./refusal.js";
import { MAX_SIZE } from "./request.js";

export function createDocuments(volume) {
  return {
    async find(name) {
      const details = await volume.get(`details/${name}`);
      return details && { ...details, content: await volume.get(`content/${name}`) };
    },

    async save(name, type, content) {
      if (content.length > MAX_SIZE) throw new Refusal(413, `A document holds at most ${MAX_SIZE} bytes`);
      const modified = Date.now();
      const details = { type, modified, tag: `"${randomUUID()}"` };
      await volume.set(`content/${name}`, content);
      await volume.set(`details/${name}`, details);
      return { ...details, content };
    },

    async remove(name) {
      await volume.delete(`details/${name}`);
      await volume.delete(`content/${name}`);
    },
  };
}

export function existing(document) {
  if (!document) throw new Refusal(404, "No such document");
  return document;
}
