import { type Starter, type StoredJob, ask, post } from "../api";
import { monthEnd, monthStart } from "../dates";
import { about } from "../program";
import { language, say } from "../words";
import { Draft } from "./draft";

export const freshSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]);

function folderNameOf(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}

/** Copies a starting point into a folder of its own, and returns the new job's name. */
export async function createJob(starter: Starter): Promise<string> {
  const folder = folderNameOf(say(`starter.${starter.name}.name`));
  const { job } = await post<{ job: string }>("create", { starter: starter.name, folder });
  const stored = await ask<StoredJob>("job", { job });
  const draft = new Draft(stored.text);
  // All jobs share one catalogue, so that none repeats another's puzzles.
  draft.set(["name"], job.slice(0, job.indexOf("/")));
  draft.set(["catalogue"], "../catalogue.db");
  draft.set(["seed"], freshSeed());
  draft.set(["formats"], ["pdf"]);
  draft.set(["web"], undefined);
  if (!starter.isSample) {
    draft.set(["language"], language);
    draft.set(["title"], say(`starter.${starter.name}.title`));
    for (const key of ["subtitle", "author", "credit"]) {
      draft.set([key], undefined);
    }
  }
  if (starter.product === "book" && !starter.isSample) {
    // Left to the program, it suits whatever kinds the user goes on to choose.
    draft.set(["answers"], undefined);
  }
  if (starter.product === "daily") {
    const from = monthStart(about.today, 1);
    draft.set(["first"], from);
    draft.set(["from"], from);
    draft.set(["to"], monthEnd(from));
  }
  if (starter.product === "worksheet" && /^en-(US|CA)$/.test(navigator.language)) {
    draft.set(["page"], "letter");
  }
  await post("save", { job, base: stored.revision }, draft.toString());
  return job;
}
