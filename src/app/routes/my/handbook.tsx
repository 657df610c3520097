import { Handbook } from "~/features/workspace/ui/handbook/handbook";
import { Bookshelf } from "~/ui/site/art/object-scenes";
import { Opening } from "~/ui/site/my/pieces";
import { privateMeta } from "./page";

export const meta = privateMeta("Your handbook");

export default function HandbookRoute() {
  const opening = (
    <Opening
      label="Handbook"
      title={
        <>
          Explain it <em>once.</em>
        </>
      }
      lead="You and your assistant write this together, and any stand-in or replacement can read it too."
      aside={<Bookshelf />}
    />
  );
  return <Handbook side="my" opening={opening} />;
}
