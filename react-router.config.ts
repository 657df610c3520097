import type { Config } from "@react-router/dev/config";

export default {
  appDirectory: "src/app",
  // The route list is small, and shipping it whole saves a request on every first navigation.
  routeDiscovery: { mode: "initial" },
  future: { v8_viteEnvironmentApi: true },
} satisfies Config;
