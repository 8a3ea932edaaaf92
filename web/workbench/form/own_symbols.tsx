import { DropArea, FileButton } from "../controls";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { say } from "../words";
import { Chips } from "./chips";
import { Failure } from "./fault";
import { useUpload } from "./files";
import { FaultAt } from "./frame";

const isFile = (name: string): boolean => /\.\w+$/.test(name);

/** The user's own pictures in place of digits. */
export function OwnSymbols({ path }: { path: Path }) {
  const job = useJob();
  const listed = () => (Array.isArray(job.draft.get(path)) ? job.draft.list(path).map(String) : []);
  const size = Number(job.draft.text([...path.slice(0, -1), "size"]));
  // The user's pictures take the place of a whole set of stock ones, but fill a gap in one.
  const kept = () => (listed().some(isFile) || listed().length < size ? listed() : []);
  const [upload, error] = useUpload((name) => listed().includes(name) || job.set(path, [...kept(), name]));
  const names = listed();
  return (
    <DropArea class="fields tight own-symbols" onFiles={upload}>
      {names.length > 0 && <Chips names={names} onRemove={(index) => job.edit(path, (draft) => draft.removeFrom(path, index))} />}
      {names.map((_, index) => <FaultAt key={index} path={[...path, index]} />)}
      <div class="row">
        <FileButton label={say(kept().length > 0 ? "symbols.more" : "symbols.own")} accept=".png,.jpg,.jpeg,.svg" multiple onFiles={upload} />
      </div>
      {names.length > 0 && <p class="help">{say("symbols.help")}</p>}
      <Failure error={error} />
    </DropArea>
  );
}
