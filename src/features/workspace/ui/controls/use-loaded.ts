import { useEffect, useState } from "react";

/** Loads code once it is wanted. With no signal, React's own `lazy` would replace the page with an error. */
export function useLoaded<Module>(load: () => Promise<Module>, isWanted: boolean) {
  const [state, setState] = useState<{ loaded?: Module; hasFailed?: boolean }>({});
  useEffect(() => {
    if (!isWanted) return undefined;
    const attempt = () =>
      void load().then(
        (loaded) => setState({ loaded }),
        () => setState({ hasFailed: true }),
      );
    attempt();
    addEventListener("online", attempt);
    return () => removeEventListener("online", attempt);
  }, [load, isWanted]);
  return state;
}
