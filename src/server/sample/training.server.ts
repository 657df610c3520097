import { asc, eq } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { requireModule } from "~/features/training/authoring/edit-module.server";
import { quizFormValues } from "~/features/training/authoring/form-values";
import {
  addLesson,
  createModule,
  finishLesson,
  grantCertificate,
  saveQuiz,
  setPublished,
  submitQuiz,
} from "~/features/training/index.server";
import { question, right, wrong } from "~/features/training/starter-course/writing";
import { lessons, trainingModules } from "~/features/training/tables.server";
import type { StaffCtx } from "~/platform/context.server";
import { addMs, HOUR_MS } from "~/platform/time/durations";
import { asOf, cycle } from "./time-travel.server";

/** Visitors to the sample sign in as this assistant, so one module is left for them to take. */
const VISITOR = "ines@example.com";

async function addOptionalModule(ctx: StaffCtx) {
  const { id: moduleId } = await createModule(ctx, {
    title: "Planning a client’s travel",
    summary: "Book a trip that survives a delay, and put all of it on one page.",
    isRequired: false,
    certification: "Travel Planning",
  });
  await addLesson(ctx, {
    moduleId,
    title: "A trip on one page",
    videoUrl: null,
    body: `Start from the one thing that your client must not miss, and plan backward from it.

## Before you pay

- Copy their name from their **passport**, not from their email signature.
- Check the entry rules for every country, including those where they only change planes.
- Never book the last flight that would get them there in time.

## The itinerary

List each step in order, in **local time**, with its address, booking reference and a number to call. Send it as a file that opens without a connection.`,
  });
  const changes = {
    passPercent: 100,
    maxAttempts: null,
    questions: [
      question(
        "Your client speaks at 9 AM on Thursday. Which flight do you book?",
        [
          wrong("Wednesday’s last, so that no working time is lost"),
          right("Wednesday at noon, with two later flights behind it"),
          wrong("Thursday’s first, which lands at 7 AM"),
        ],
        "If the flight is canceled, there must be another that still arrives in time.",
      ),
      question(
        "What does each step of an itinerary need?",
        [right("The local time"), wrong("The time at home"), right("The booking reference")],
        "Your client reads it on the road, and shows the reference at the desk.",
      ),
    ],
  };
  await saveQuiz(ctx, moduleId, {
    changes,
    was: quizFormValues(await requireModule(ctx, moduleId)),
  });
  await setPublished(ctx, moduleId, true);
}

async function listCourse({ db }: StaffCtx) {
  const modules = await db.select().from(trainingModules).orderBy(asc(trainingModules.position));
  const all = await db
    .select({ id: lessons.id, moduleId: lessons.moduleId })
    .from(lessons)
    .orderBy(asc(lessons.position));
  return modules.map((module) => ({
    ...module,
    lessons: all.filter(({ moduleId }) => moduleId === module.id),
  }));
}

type Module = Awaited<ReturnType<typeof listCourse>>[number];

/** Reads the lessons, then makes one attempt for each count of mistakes. */
async function study(ctx: StaffCtx, module: Module, mistakes: number[], lessonCount?: number) {
  for (const { id } of module.lessons.slice(0, lessonCount)) await finishLesson(ctx, id);
  for (const [attempt, mistakeCount] of mistakes.entries()) {
    const answers = module.questions.map(({ choices }, number) =>
      number < mistakeCount
        ? [choices.findIndex(({ isRight }) => !isRight)]
        : choices.flatMap(({ isRight }, place) => (isRight ? [place] : [])),
    );
    const { id: moduleId, quizVersion } = module;
    await submitQuiz(ctx, { moduleId, quizVersion, attemptNumber: attempt + 1, answers });
  }
}

const waysToPass = [[0], [1], [0], [0], [2, 0]];

/** How far those still in training have come, and how they are doing in the module after that. */
const midCourse = [
  { passed: 3, mistakes: [3, 2, 2] },
  { passed: 1, mistakes: [], lessonCount: 2 },
  { passed: 4, mistakes: [2] },
];

export async function addSampleTraining(ctx: StaffCtx): Promise<void> {
  await addOptionalModule(ctx);
  const course = await listCourse(ctx);
  const requiredCount = course.filter(({ isRequired }) => isRequired).length;
  const people = await ctx.db
    .select({
      id: assistants.id,
      status: assistants.status,
      joinedAt: assistants.createdAt,
      account: { userId: users.id, name: users.name, email: users.email },
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .orderBy(asc(assistants.createdAt), asc(users.email));
  const trainees = people.filter(({ status }) => status === "training");
  const veteran = people.find(
    (member) => !trainees.includes(member) && member.account.email !== VISITOR,
  );

  for (const [index, member] of people.entries()) {
    if (member === veteran) {
      await grantCertificate(asOf(ctx, member.joinedAt), member.id);
      continue;
    }
    // Someone who has left since took the course while still an assistant.
    const actor = {
      ...member.account,
      role: "va",
      permissions: ["ownWork"],
      sessionId: member.id,
    } as const;
    const asMember: StaffCtx = { ...ctx, actor };
    const sinceJoiningMs = ctx.clock.now().getTime() - member.joinedAt.getTime();
    const paceMs = Math.min(
      (20 + index * 7) * HOUR_MS,
      Math.floor(sinceJoiningMs / (course.length + 1)),
    );
    const stop = trainees.includes(member) ? cycle(midCourse, trainees.indexOf(member)) : undefined;
    const takesOptional = index % 3 !== 0 && member.account.email !== VISITOR;
    const passed = stop?.passed ?? (takesOptional ? course.length : requiredCount);

    for (const [place, module] of course.entries()) {
      const then = asOf(asMember, addMs(member.joinedAt, (place + 1) * paceMs));
      if (place < passed)
        await study(then, module, module.isRequired ? cycle(waysToPass, index + place) : [0]);
      else if (stop && place === passed) await study(then, module, stop.mistakes, stop.lessonCount);
    }
  }
}
