import { Fault } from "../form/fault";
import { useJob } from "../job/open_job";
import { say } from "../words";

/** The job file itself, for the keys that have no field. The line with a fault is marked. */
export function TextView() {
  const job = useJob();
  const { fault } = job;
  const lines = job.draft.source.split("\n");
  const faultLine = fault?.file === job.name ? Math.min(fault.line, lines.length) : 0;
  return (
    <div class="text-view">
      <p class="help">{say("text-help", { name: job.name })}</p>
      <div class="source">
        {/* A copy of the text lies behind it, which gives the lines their numbers and their marks. */}
        <ol aria-hidden="true">
          {lines.map((line, index) => (
            <li key={index} class={index + 1 === faultLine ? "has-fault" : ""}><span>{line || " "}</span></li>
          ))}
        </ol>
        <textarea
          aria-label={say("text-view")}
          aria-invalid={fault !== undefined}
          aria-describedby="text-fault"
          spellcheck={false}
          autocapitalize="off"
          value={job.draft.source}
          onInput={(event) => job.write(event.currentTarget.value, [], true)}
        />
      </div>
      <div id="text-fault" class="text-fault">
        {fault && fault.line > 0 && <strong>{say("line-of", { n: fault.line, name: fault.file })}</strong>}
        {fault && <Fault message={fault} />}
      </div>
    </div>
  );
}
