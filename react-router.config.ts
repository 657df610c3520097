import type { Config } from "@react-router/dev/config";

export default {
  appDirectory: "src/app",
  future: { v8_viteEnvironmentApi: true },
} satisfies Config;
