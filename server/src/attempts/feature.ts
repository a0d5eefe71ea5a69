import type { Feature } from "../platform/platform.ts";
import { attemptHandlers } from "./attempt-handlers.ts";
import type { AttemptServices } from "./lifecycle.ts";
import { submitHandler } from "./submit-handler.ts";
import { workspaceHandlers } from "./workspace-handlers.ts";

type OperationId =
  | keyof ReturnType<typeof attemptHandlers>
  | keyof ReturnType<typeof workspaceHandlers>
  | "submitIteration";

export function attemptsFeature(
  services: AttemptServices,
  workspaceUrl: (attemptId: string) => string,
): Feature<OperationId> {
  return {
    handlers: {
      ...attemptHandlers(services, workspaceUrl),
      ...workspaceHandlers(services),
      ...submitHandler(services),
    },
  };
}
