import { href } from "react-router";

export const TIME_OFF_PATH = `${href("/admin/vas")}?tab=time-off`;

/** Cover is arranged further up, so an absence that falls through only wakes its sweep. */
export const TAKE_BACK_COVER_JOB = "take-back-cover";
