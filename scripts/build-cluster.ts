import { writeFileSync } from "node:fs";
import { BUILT_CLUSTER, zipEmptyCluster } from "~/platform/db/empty-cluster.server";

writeFileSync(BUILT_CLUSTER, await zipEmptyCluster());
