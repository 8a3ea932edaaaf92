import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Path } from "../job/draft";
import { useJob } from "../job/open_job";

interface CardProps {
  path: Path;
  title: string;
  detail: string;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
  /** The buttons beside its title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** One item of a list, which opens to show its fields, and does so by itself for a fault. */
export function Card({ path, title, detail, isOpen, onToggle, tools, children }: CardProps) {
  const job = useJob();
  const hasFault = job.hasFaultWithin(path) && job.fault?.key !== path.slice(0, -1).join(".");
  useEffect(() => {
    if (hasFault) {
      onToggle(true);
    }
  }, [hasFault]);
  return (
    <li class={`card ${isOpen ? "is-open" : ""} ${hasFault ? "has-fault" : ""}`}>
      <div class="card-head">
        <button class="card-title" aria-expanded={isOpen} onClick={() => onToggle(!isOpen)}>
          <strong>{title}</strong>
          <span>{detail}</span>
        </button>
        {tools}
      </div>
      {isOpen && <div class="card-body">{children}</div>}
    </li>
  );
}
