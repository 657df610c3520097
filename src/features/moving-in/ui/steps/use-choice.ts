import { useState } from "react";

/** Which items of a list are checked. Every item starts checked, including any added later. */
export function useChoice(ids: string[]) {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const chosen = ids.filter((id) => !leftOut.includes(id));
  const isAll = chosen.length === ids.length;
  return {
    chosen,
    all: { checked: isAll, onChange: () => setLeftOut(isAll ? ids : []) },
    one: (id: string) => ({
      checked: !leftOut.includes(id),
      onChange: () =>
        setLeftOut(leftOut.includes(id) ? leftOut.filter((one) => one !== id) : [...leftOut, id]),
    }),
  };
}
