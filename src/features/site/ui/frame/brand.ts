import { createContext, use } from "react";
import type { getBrand } from "../../content/read-page.server";

export type Brand = Awaited<ReturnType<typeof getBrand>>;

export const BrandContext = createContext<Brand | null>(null);

export function useBrand(): Brand {
  const brand = use(BrandContext);
  if (!brand) throw new Error("This belongs inside the site's frame.");
  return brand;
}
