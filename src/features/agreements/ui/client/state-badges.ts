export const stateBadges = {
  offered: ["warning", "Offered"],
  upcoming: ["info", "Accepted"],
  active: ["success", "Running"],
  paused: ["stage-paused", "Paused"],
  ended: ["neutral", "Ended"],
} as const;
