import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hashToken } from "../secrets.server";

export class FolderInUseError extends Error {
  constructor(folder: string) {
    super(`Another Alongside process is using the data folder ${folder}; stop it first.`);
  }
}

type Release = () => void;

async function listenOn(path: string): Promise<Release> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  return () => void server.close();
}

async function isAlive(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code !== "ECONNREFUSED" && code !== "ENOENT";
  } finally {
    socket.destroy();
  }
}

/**
 * Holds the folder for this process. The lock is a listening socket, which dies with its process,
 * so a crash cannot leave it stuck and a reused process id cannot fool it. Each contender listens
 * first and looks for others second: two may both be refused, but never both admitted.
 */
export async function lockFolder(folder: string): Promise<Release> {
  const sockets = join(folder, "lock");
  mkdirSync(sockets, { recursive: true, mode: 0o700 });

  if (process.platform === "win32") {
    return listenOn(`\\\\.\\pipe\\alongside-${hashToken(realpathSync(folder))}`).catch(() => {
      throw new FolderInUseError(folder);
    });
  }

  const ownName = randomBytes(6).toString("hex");
  // A socket's path may be about 100 bytes at most, so the folder is reached by a short link.
  const shortcut = join(tmpdir(), `alongside-${ownName}`);
  symlinkSync(sockets, shortcut);
  try {
    const stopListening = await listenOn(join(shortcut, ownName));
    const release = () => {
      stopListening();
      rmSync(join(sockets, ownName), { force: true });
    };
    for (const name of readdirSync(sockets).filter((name) => name !== ownName)) {
      if (await isAlive(join(shortcut, name))) {
        release();
        throw new FolderInUseError(folder);
      }
      rmSync(join(sockets, name), { force: true });
    }
    return release;
  } finally {
    rmSync(shortcut);
  }
}
