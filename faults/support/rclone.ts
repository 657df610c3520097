import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { atExit, scratchFolder } from "./clean-up";
import { freePort } from "./free-port";
import { until } from "./until";

/** A real S3 server with one empty bucket, which checks every signature. */
export async function startS3Server() {
  const [folder, address] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const storage = {
    endpoint: `http://${address}`,
    region: "us-east-1",
    bucket: "agency-backups",
    accessKeyId: "TRIALACCESSKEY",
    secretAccessKey: "a/trial+secret/access+key",
  };
  mkdirSync(join(folder, storage.bucket));

  const key = `${storage.accessKeyId},${storage.secretAccessKey}`;
  const args = ["serve", "s3", folder, "--addr", address, "--auth-key", key];
  const child = spawn("rclone", args, { env: { PATH: process.env.PATH, HOME: scratchFolder() } });
  atExit(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error("This trial needs rclone 1.65 or newer on the PATH.", { cause });
  });
  await until("rclone is up", () => {
    if (child.exitCode !== null) throw new Error(`rclone could not serve S3: ${log}`);
    return log.includes("Starting s3 server");
  });

  return {
    storage,
    stop: async () => {
      child.kill("SIGKILL");
      await once(child, "close");
    },
  };
}
