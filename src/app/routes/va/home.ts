import { redirect } from "react-router";
import { homeOf } from "~/features/accounts/model";

export const loader = () => redirect(homeOf.va);
