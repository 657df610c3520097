import { Hono } from "hono";
import type { HttpEnv } from "./env.server";

export function clientSession() {
  return new Hono<HttpEnv>();
}
