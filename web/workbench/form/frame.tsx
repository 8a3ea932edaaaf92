import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";
import { Fault } from "./fault";
import { helpOf, labelOf } from "./labels";

/** What ties a control to its label, its help and its fault. */
export interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

interface FrameProps {
  path: Path;
  label?: string;
  /** In place of the key's usual help. */
  help?: string;
  /** The control stands before its label, as a tick box does. */
  isInline?: boolean;
  children(control: ControlProps): ComponentChildren;
}

/** The label, the help and any fault of one key, round its control. */
export function Frame({ path, label, help = helpOf(path), isInline, children }: FrameProps) {
  const id = useId();
  const fault = useJob().faultAt(path);
  const control = children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": fault !== undefined });
  const caption = <label for={id}>{label ?? labelOf(path)}</label>;
  return (
    <div class={isInline ? "field inline" : "field"}>
      {isInline ? <>{control}{caption}</> : <>{caption}{control}</>}
      <div class="notes" id={`${id}-notes`}>
        {fault ? <Fault message={fault} /> : help && <p class="help">{help}</p>}
      </div>
    </div>
  );
}

/** The fault of a list or a group of keys, which has no control of its own. */
export function FaultAt({ path }: { path: Path }) {
  const fault = useJob().faultAt(path);
  // The first item's fault is also its list's, and is shown there.
  return fault && path.at(-1) !== 0 ? (
    <div class="group-fault" tabIndex={-1}>
      <Fault message={fault} />
    </div>
  ) : null;
}
