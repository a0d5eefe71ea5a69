export class NotFoundError extends Error {
  name = "NotFoundError";
}

export const isConflict = (error) => error.name === "ConflictError";
