import type { Job } from "~/platform/jobs/queue.server";
import { deleteUnusedImages } from "./editing/images.server";

export const siteJobs: Job[] = [
  { name: "delete-unused-images", schedule: "43 4 * * *", run: deleteUnusedImages },
];
