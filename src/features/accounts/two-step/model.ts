export const factorTypes = ["totp", "phone"] as const;
export type FactorType = (typeof factorTypes)[number];

export const codeSources = [...factorTypes, "backup"] as const;
export type CodeSource = (typeof codeSources)[number];

export const codeSourceLabels: Record<CodeSource, string> = {
  totp: "Authenticator app",
  phone: "Text message",
  backup: "Backup code",
};
