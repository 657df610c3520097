import { Plus } from "lucide-react";
import { lazy, Suspense } from "react";
import { Button } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";

const NewClientDialog = lazy(async () => ({
  default: (await import("./client-form")).NewClientDialog,
}));

export function AddClientButton() {
  // In the address, so that the global search can open it.
  const [adding, setAdding] = useUrlParam("add", ["client"]);
  return (
    <>
      <Button variant="primary" onClick={() => setAdding("client")}>
        <Plus /> Add client
      </Button>
      <Suspense>{adding && <NewClientDialog onClose={() => setAdding(null)} />}</Suspense>
    </>
  );
}
