import type * as Api from "../../../generated/types.ts";
import type { RequestOptions, Send } from "../transport.ts";

export class Workspaces {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Every file of an attempt's workspace. */
  get(attempt_id: string, options?: RequestOptions): Promise<Api.Workspace> {
    const params = { path: { attempt_id } };
    return this.#send((api, init) => api.GET("/api/v1/attempts/{attempt_id}/workspace", { ...init, params }), options);
  }

  getFile(attempt_id: string, path: string, options?: RequestOptions): Promise<Api.FileContent> {
    const params = { path: { attempt_id }, query: { path } };
    return this.#send(
      (api, init) => api.GET("/api/v1/attempts/{attempt_id}/workspace/file", { ...init, params }),
      options,
    );
  }

  /** Writes and deletes files without submitting them. */
  update(attempt_id: string, body: Api.WorkspaceUpdate, options?: RequestOptions): Promise<Api.WorkspaceSize> {
    const params = { path: { attempt_id } };
    return this.#send(
      (api, init) => api.PATCH("/api/v1/attempts/{attempt_id}/workspace", { ...init, params, body }),
      options,
    );
  }
}
