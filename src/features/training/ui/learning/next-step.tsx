import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { countOf } from "~/platform/text-rules";
import { buttonClass } from "~/ui/button";
import { moduleToResume, requiredLeft } from "../../model";
import { myModulePath } from "../../paths";

export type Course = Output<typeof api.training.mine.getCourse>;

export function certificationStatus({ modules, certificates }: Course): string {
  if (certificates.some(({ isCourse }) => isCourse)) return "You are certified.";
  const left = requiredLeft(modules).length;
  return left > 0
    ? `Pass ${countOf(left, "more required module")} to be certified.`
    : "There are no required modules yet.";
}

/** Links to the module where the assistant left off. */
export function NextStep({ course }: { course: Course }) {
  const next = moduleToResume(course.modules);
  if (!next) {
    const isWaiting = course.modules.some(({ state }) => state === "out_of_attempts");
    return (
      isWaiting && <p className="text-ink-muted">The agency can give you another quiz attempt.</p>
    );
  }
  const isNew = next.state === "not_started";
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-md bg-accent-tint p-3">
      <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
        <span className="block text-sm font-semibold text-accent">
          {isNew ? "Up next" : "Where you left off"}
        </span>
        <b>{next.title}</b>
      </div>
      <Link to={myModulePath(next.id)} className={clsx(buttonClass("primary"), "max-md:w-full")}>
        {isNew ? "Start module" : "Resume module"} <ArrowRight />
      </Link>
    </div>
  );
}
