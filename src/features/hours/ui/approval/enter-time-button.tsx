import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { href, Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { Menu, MenuItem } from "~/ui/menu";
import { Loaded } from "~/ui/states";
import { weekPath } from "../../model";

function Everyone() {
  const roster = useQuery(orpc.assistants.list.queryOptions({ input: {} }));
  return (
    <Loaded query={roster} what="your assistants">
      {({ items }) =>
        items.length === 0 ? (
          <MenuItem asChild>
            <Link to={href("/admin/vas")}>Invite an assistant first</Link>
          </MenuItem>
        ) : (
          items.map(({ id, name }) => (
            <MenuItem key={id} asChild>
              <Link to={weekPath(id)}>{name}</Link>
            </MenuItem>
          ))
        )
      }
    </Loaded>
  );
}

export function EnterTimeButton() {
  return (
    <Menu
      trigger={
        <Button>
          <Plus /> Enter time for…
        </Button>
      }
    >
      <Everyone />
    </Menu>
  );
}
