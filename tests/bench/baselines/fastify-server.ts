// The usual way to serve a read: Fastify, and one prepared query on an index. No key, limit or validation.
import fastify from "fastify";
import { Pool } from "pg";

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const app = fastify();

app.get<{ Params: { name: string } }>("/:name", async ({ params }) => {
  const text = "select body from baseline_bodies where name = $1";
  const { rows } = await pool.query({ name: "body", text, values: [params.name] });
  return rows[0].body;
});

console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
