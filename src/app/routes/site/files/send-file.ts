import { fieldProblems, isRefusal } from "~/platform/api/client";

export const notFound = () => new Response("Not found", { status: 404 });

/** Answers with the file, or in plain words with why there is none. */
export async function sendFile(file: Promise<Blob>, headers: Record<string, string>) {
  try {
    return new Response(await file, { headers });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const [problem = error.message] = Object.values(fieldProblems(error));
    return new Response(problem, { status: error.status });
  }
}
