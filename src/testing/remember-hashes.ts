import { vi } from "vitest";

// A hash is slow on purpose, and nearly every test makes staff with one password. It is the real hash, made once.
vi.mock("better-auth/crypto", async (original) => {
  const crypto = await original<typeof import("better-auth/crypto")>();
  const { remember } = await import("~/platform/remember");
  return { ...crypto, hashPassword: remember(crypto.hashPassword) };
});
