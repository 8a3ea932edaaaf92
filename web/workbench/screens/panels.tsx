/** The panels and fields that books, dailies and class sets share. */
import { Editions } from "../form/editions";
import { Fields } from "../form/fields";
import { FaultAt } from "../form/frame";
import { freshSeed } from "../job/new_job";
import { useJob } from "../job/open_job";
import { say } from "../words";
import type { Panel } from "./workspace";

export function AnswerLayout() {
  return (
    <>
      <FaultAt path={["answers"]} />
      <Fields of="key" at={["answers"]} keys={["layout"]} />
    </>
  );
}

export function DealAgain() {
  const job = useJob();
  return job.preview?.isLocked ? null : (
    <div class="field">
      <button onClick={() => job.set(["seed"], freshSeed())}>{say("deal-again")}</button>
    </div>
  );
}

/** A panel of nothing but the schema's own fields. */
export function plainPanel(name: string, of: string, keys: string[]): Panel {
  return { name, keys, content: <Fields of={of} keys={keys} /> };
}

export function printingPanel(of: string, keys: string[]): Panel {
  return { name: "printing", keys: [...keys, "editions"], content: <><Fields of={of} keys={keys} /><Editions /></> };
}
