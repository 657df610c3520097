import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { errorCode } from "~/platform/api/client";
import { buttonClass } from "~/ui/button";
import { Page } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";

type LoadedModuleProps<Module> = {
  query: UseQueryResult<Module>;
  staysIfDeleted?: boolean;
  children: (module: Module) => ReactNode;
};

export function LoadedModule<Module>({
  query,
  staysIfDeleted,
  children,
}: LoadedModuleProps<Module>) {
  const isMissing = errorCode(query.error) === "NOT_FOUND";
  if (query.data && (staysIfDeleted || !isMissing)) return children(query.data);

  return (
    <Page title="Module">
      <Panel>
        {isMissing ? (
          <EmptyState title="Module not found" hint="It may have been removed from the course.">
            <Link to=".." relative="path" className={buttonClass()}>
              Back to Training
            </Link>
          </EmptyState>
        ) : (
          <Loaded query={query} what="this module">
            {children}
          </Loaded>
        )}
      </Panel>
    </Page>
  );
}
