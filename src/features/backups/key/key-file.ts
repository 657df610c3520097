import { keyIdOf } from "../model";

/** What the owner stores. It is also an identity file for the `age` tool, which skips the comments. */
export function keyFileOf({ secretKey, recipient }: { secretKey: string; recipient: string }) {
  const id = keyIdOf(recipient);
  const name = `alongside-recovery-key-${id}.txt`;
  const lines = [
    `# Alongside recovery key ${id}. It opens the backups that have "key-${id}" in their name.`,
    "# Keep it private, and apart from the server and the backups.",
    `# To restore: alongside restore BACKUP --key-file ${name}`,
    secretKey,
  ];
  return { name, text: `${lines.join("\n")}\n` };
}
