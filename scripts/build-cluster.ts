import { writeFileSync } from "node:fs";
import { embeddedDatabase } from "~/platform/db/embedded.server";
import { BUILT_CLUSTER, zipEmptyCluster } from "~/platform/db/empty-cluster.server";
import { migrateDatabase } from "~/platform/db/migrate.server";

// Every installation starts from this one, so no migration may make a secret or a random id in it.
const zip = await zipEmptyCluster((pglite) => migrateDatabase(embeddedDatabase(pglite)));
writeFileSync(BUILT_CLUSTER, zip);
