import { availableParallelism, cpus, loadavg } from "node:os";
import { Argument, program } from "commander";
import type { Benchmark } from "./figures";
import { siteBenchmark } from "./site";

const benchmarks: Record<string, Benchmark> = { site: siteBenchmark };

program
  .name("npm run bench --")
  .description("Measures the built app, and prints each figure beside its goal.")
  .addArgument(
    new Argument("[names...]", "which to run; all by default").choices(Object.keys(benchmarks)),
  )
  .option("--runs <count>", "how many runs a median is taken from", "5")
  .parse();

const runs = Number(program.opts<{ runs: string }>().runs);
if (!Number.isInteger(runs) || runs < 1) program.error("--runs must be a whole number, 1 or more.");

console.log(
  `${availableParallelism()} cores, ${cpus()[0]?.model ?? "unknown"}, Node ${process.version}`,
);
for (const [name, benchmark] of Object.entries(benchmarks)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  console.log(`\n${name}`);
  for await (const { what, measured, goal, reference, isMet } of benchmark({ runs })) {
    const beside = `goal ${goal}${reference ? `; ${reference}` : ""}`;
    console.log(
      `  ${isMet ? "met   " : "MISSED"} ${what.padEnd(46)} ${measured.padEnd(38)} ${beside}`,
    );
  }
}
console.log(`\nLoad over the last five minutes: ${loadavg()[1]?.toFixed(1) ?? "unknown"}`);
