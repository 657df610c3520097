import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";

/** The owner's skills, and the tools and languages to suggest. */
export const useSkillList = () => useQuery(orpc.skills.list.queryOptions());
