import { href } from "react-router";

export const taskPath = (id: string) => href("/my/tasks/:id", { id });
