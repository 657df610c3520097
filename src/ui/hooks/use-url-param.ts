import { useSearchParams } from "react-router";

/** One value of the address's query. With `allowed`, anything else reads as null. */
export function useUrlParam<Value extends string = string>(
  name: string,
  allowed?: readonly Value[],
) {
  const [params, setParams] = useSearchParams();
  const given = params.get(name) as Value | null;
  const value = given && (!allowed || allowed.includes(given)) ? given : null;

  function setValue(next: string | null) {
    const nextParams = new URLSearchParams(location.search);
    if (next) nextParams.set(name, next);
    else nextParams.delete(name);
    setParams(nextParams, { replace: true, preventScrollReset: true });
  }
  return [value, setValue] as const;
}
