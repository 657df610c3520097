import { ArrowDown, ArrowUp, Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button";
import { Menu, MenuItem } from "./menu";

type OrderMenuProps = {
  name: string;
  place: number;
  count: number;
  onMove: (direction: "up" | "down") => void;
  /** Further items. */
  children?: ReactNode;
};

export function OrderMenu({ name, place, count, onMove, children }: OrderMenuProps) {
  return (
    <Menu
      trigger={
        <IconButton label={`Actions for ${name}`}>
          <Ellipsis />
        </IconButton>
      }
    >
      <MenuItem disabled={place === 0} onSelect={() => onMove("up")}>
        <ArrowUp /> Move up
      </MenuItem>
      <MenuItem disabled={place === count - 1} onSelect={() => onMove("down")}>
        <ArrowDown /> Move down
      </MenuItem>
      {children}
    </Menu>
  );
}
