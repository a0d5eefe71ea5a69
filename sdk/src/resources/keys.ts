import type * as Api from "../../../generated/types.ts";
import { pages, type Pages, type Query } from "../pages.ts";
import type { RequestOptions, Send } from "../transport.ts";

/** All of these need an admin key. */
export class Keys {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  create(body: Api.KeyRequest, options?: RequestOptions): Promise<Api.NewApiKey> {
    return this.#send((api, init) => api.POST("/api/v1/admin/keys", { ...init, body }), options);
  }

  list(query: Query<"listKeys"> = {}, options?: RequestOptions): Pages<Api.ApiKeyList, Api.ApiKey> {
    const page = (cursor?: string): Promise<Api.ApiKeyList> =>
      this.#send(
        (api, init) => api.GET("/api/v1/admin/keys", { ...init, params: { query: { ...query, cursor } } }),
        options,
      );
    return pages(query.cursor, page, ({ keys }) => keys);
  }

  /** Sets a key's own rate limits. */
  update(key_id: string, body: Api.KeyUpdate, options?: RequestOptions): Promise<Api.ApiKey> {
    const params = { path: { key_id } };
    return this.#send((api, init) => api.PATCH("/api/v1/admin/keys/{key_id}", { ...init, params, body }), options);
  }

  revoke(key_id: string, options?: RequestOptions): Promise<Api.ApiKey> {
    const params = { path: { key_id } };
    return this.#send((api, init) => api.DELETE("/api/v1/admin/keys/{key_id}", { ...init, params }), options);
  }
}
