/** Choosing from pictures. */
import { useRef, useState } from "preact/hooks";
import { Dialog, Icon } from "../controls";
import { useAnswer, useIsInView } from "../hooks";
import type { Path } from "../job/draft";
import { say } from "../words";
import { Frame } from "./frame";
import { labelOf } from "./labels";
import { type Specimen, imageOf } from "./specimens";

export interface Choice {
  /** Empty for the program's own choice. */
  value: string;
  title: string;
  specimen?: Specimen;
  /** What its picture cannot show, such as the rules of a kind. */
  detail?: string;
}

function Picture({ specimen }: { specimen?: Specimen }) {
  const element = useRef<HTMLSpanElement>(null);
  const isInView = useIsInView(element);
  const { value, error } = useAnswer(
    (isWanted) => (specimen && isInView ? imageOf(specimen, isWanted) : undefined),
    [JSON.stringify(specimen), isInView],
  );
  const isDrawn = specimen && value && !error;
  return (
    <span ref={element} class={`specimen ${specimen && !isDrawn && !error ? "is-waiting" : ""}`}>
      {isDrawn && <img src={value} alt="" />}
      {!specimen && <Icon name="automatic" />}
    </span>
  );
}

interface GalleryProps {
  choices: Choice[];
  chosen: string;
  /** Those to mark, if there are several. */
  marked?: string[];
  onChoose(value: string): void;
}

export function Gallery({ choices, chosen, marked = [chosen], onChoose }: GalleryProps) {
  const shape = choices.at(-1)?.specimen?.view ?? "grid";
  const [pointedAt, setPointedAt] = useState(chosen);
  const described = choices.find(({ value }) => value === pointedAt);
  return (
    <>
      <ul class={`gallery of-${shape}`}>
        {choices.map(({ value, title, specimen, detail }) => (
          <li key={value}>
            <button
              aria-pressed={marked.includes(value)}
              aria-description={detail}
              onClick={() => onChoose(value)}
              onPointerEnter={() => setPointedAt(value)}
              onFocus={() => setPointedAt(value)}
            >
              <Picture specimen={specimen} />
              <span>{title}</span>
            </button>
          </li>
        ))}
      </ul>
      {described?.detail && <p class="gallery-detail"><strong>{described.title}.</strong> {described.detail}</p>}
    </>
  );
}

interface ChooserProps extends GalleryProps {
  path: Path;
  label?: string;
  /** What to call a value that is not among the choices. */
  title?: string;
  /** The chosen one's detail would be untrue here. */
  hidesDetail?: boolean;
  /** If the key holds several values when the gallery opens, a press adds one or takes it out. */
  inTurn?: { values: string[]; onValues(values: string[]): void };
}

export function Chooser({ path, label = labelOf(path), title, hidesDetail, inTurn, choices, chosen, onChoose }: ChooserProps) {
  const [isOpen, setIsOpen] = useState(false);
  const [isList, setIsList] = useState(false);
  const list = isList ? inTurn : undefined;
  const current = choices.find((choice) => choice.value === chosen);
  const name = title ?? current?.title ?? chosen;
  const open = () => {
    setIsList((inTurn?.values.length ?? 0) > 1);
    setIsOpen(true);
  };
  const choose = (value: string) => {
    if (list && value) {
      list.onValues(list.values.includes(value) ? list.values.filter((one) => one !== value) : [...list.values, value]);
      return;
    }
    setIsOpen(false);
    onChoose(value);
  };
  return (
    <Frame path={path} label={label} help={!hidesDetail && name === current?.title ? current?.detail : undefined}>
      {(control) => (
        <>
          <button {...control} class="chooser" aria-haspopup="dialog" aria-label={`${label}: ${name}`} onClick={open}>
            {current?.specimen && <Picture specimen={current.specimen} />}
            <span class="name">{name}</span>
            <span class="change">{say("change")}</span>
            <Icon name="right" />
          </button>
          {isOpen && (
            <Dialog title={label} isWide onClose={() => setIsOpen(false)}>
              <Gallery choices={choices} chosen={chosen} marked={list?.values} onChoose={choose} />
              {list && (
                <div class="gallery-detail row">
                  <p>{say("turns.choose")}</p>
                  <span class="spacer" />
                  <button class="primary" onClick={() => setIsOpen(false)}>{say("done")}</button>
                </div>
              )}
            </Dialog>
          )}
        </>
      )}
    </Frame>
  );
}
