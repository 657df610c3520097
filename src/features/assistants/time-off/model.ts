import { href } from "react-router";

export const TIME_OFF_PATH = `${href("/admin/vas")}?tab=time-off`;
