import type { AttemptServices } from "../lifecycle.ts";

export interface SftpServer {
  workspaceUrl: (attemptId: string) => string;
  close(): Promise<void>;
}

export async function openSftpServer({ publicUrl }: AttemptServices): Promise<SftpServer> {
  return {
    workspaceUrl: (attemptId) => `${publicUrl()}/api/v1/attempts/${attemptId}/workspace`,
    close: async () => {},
  };
}
