import pg from "pg";

type Query = (this: pg.Client, query: unknown, ...rest: unknown[]) => unknown;

/**
 * Has PostgreSQL keep the plan of each statement. The tables are so small that planning a query takes
 * far longer than running it, and a year repeats the same few hundred.
 */
export function keepPlans(): void {
  const names = new Map<string, string>();
  const client = pg.Client.prototype as unknown as { query: Query };
  const { query: send } = client;
  client.query = function (query, ...rest) {
    const config = typeof query === "string" ? { text: query } : (query as { text?: string });
    const { text = "" } = config;
    if (!/^\s*(select|insert|update|delete|with)\b/.test(text))
      return send.call(this, query, ...rest);
    const name = names.get(text) ?? `kept_${names.size}`;
    names.set(text, name);
    return send.call(this, { ...config, name }, ...rest);
  };
}
