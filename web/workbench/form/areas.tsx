/** The adverts and texts that a section's layout has room for beside its puzzles. */
import { FileButton, Icon, IconButton } from "../controls";
import type { Path, Value } from "../job/draft";
import { useJob } from "../job/open_job";
import { plain } from "../job/schema";
import { say } from "../words";
import { Failure } from "./fault";
import { FileField, PICTURES, ProseField, useUpload } from "./files";
import { FaultAt } from "./frame";

const HELD_BY_LAYOUT: Record<string, string[] | undefined> = { "half-advert": ["picture"], feature: ["text"] };

/** A layout of the user's own may have areas of either sort. */
const heldBy = (layout: string): string[] => HELD_BY_LAYOUT[plain(layout)] ?? (/\.ya?ml$/i.test(layout) ? ["picture", "text"] : []);

export function Areas({ section }: { section: Path }) {
  const job = useJob();
  const at = [...section, "areas"];
  const add = (entry: Value) => job.edit(at, (draft) => draft.insert(at, draft.list(at).length, entry));
  const [upload, error] = useUpload((picture) => add({ picture }));
  const entries = job.draft.list(at);
  const held = heldBy(job.draft.text([...section, "layout"]) || job.draft.text(["layout"]));
  if (held.length === 0 && entries.length === 0) {
    return null;
  }
  return (
    <div class="fields tight">
      <h3>{say("areas.heading")}</h3>
      <p class="help">{say("areas.help")}</p>
      <FaultAt path={at} />
      {entries.map((_, index) => {
        const content = job.draft.has([...at, index, "picture"]) ? "picture" : "text";
        const path = [...at, index, content];
        const name = `${say(`key.${content}`)} ${index + 1}`;
        return (
          <div key={index} class="area">
            {content === "picture" ? <FileField path={path} accept={PICTURES} isNeeded /> : <ProseField path={path} />}
            <IconButton icon="close" label={say("remove", { name })} onClick={() => job.edit(at, (draft) => draft.removeFrom(at, index))} />
            <FaultAt path={[...at, index]} />
          </div>
        );
      })}
      <div class="row wraps">
        {held.includes("picture") && <FileButton label={say("areas.add-picture")} accept={PICTURES} onFiles={upload} />}
        {held.includes("text") && <button onClick={() => add({ text: say("plan.new-text") })}><Icon name="add" />{say("areas.add-text")}</button>}
      </div>
      <Failure error={error} />
    </div>
  );
}
