/** Small parts that every screen uses. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "./api";
import { hasPhrase, say } from "./words";

const ICONS = {
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.1",
  larger: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  smaller: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5",
  automatic: "M10 5l1.9 5.1L17 12l-5.1 1.9L10 19l-1.9-5.1L3 12l5.1-1.9zM18.5 3v5M16 5.5h5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  file: "M12 15V4M8 8l4-4 4 4M5 14v6h14v-6",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: keyof typeof ICONS; label: string; disabled?: boolean; onClick(): void }) {
  // A disabled button would drop the keyboard's focus, so it is only marked as such.
  return (
    <button
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      aria-disabled={props.disabled}
      onClick={() => props.disabled || props.onClick()}
    >
      <Icon name={props.icon} />
    </button>
  );
}

interface DialogProps {
  title: string;
  isWide?: boolean;
  /** Without it, the dialog stays until one of its own buttons is pressed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event) => {
    if (event.target === element.current) {
      event.preventDefault();
      onClose?.();
    }
  };
  // A second Escape closes a dialog even if the first was refused.
  const reopen = ({ target }: Event) => target === element.current && element.current?.isConnected && element.current.showModal();
  return (
    <dialog ref={element} class={isWide ? "wide" : ""} aria-labelledby={id} onCancel={cancel} onClose={reopen}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        {onClose && <IconButton icon="close" label={say("close")} onClick={onClose} />}
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface TabsProps {
  label: string;
  tabs: { name: string; title: string; hasFault?: boolean }[];
  chosen: string;
  onChoose(name: string): void;
  /** The id of the panel that the tabs fill. */
  panel: string;
}

export function Tabs({ label, tabs, chosen, onChoose, panel }: TabsProps) {
  const move = (event: JSX.TargetedKeyboardEvent<HTMLElement>) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (step !== undefined) {
      const next = (tabs.findIndex((tab) => tab.name === chosen) + step) % tabs.length;
      const button = event.currentTarget.children[next] as HTMLElement;
      button.focus();
      button.click();
    }
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map(({ name, title, hasFault }) => (
        <button
          key={name}
          role="tab"
          class={hasFault ? "has-fault" : ""}
          aria-selected={name === chosen}
          aria-controls={panel}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

/**
 * For a long list of buttons, of which the Tab key stops at only one. The arrow keys, Home and End
 * move among them.
 */
export function moveAmongButtons(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const here = buttons.findIndex((button) => button === event.target);
  const [before, after] = [here - 1, here + 1];
  const next = { ArrowUp: before, ArrowLeft: before, ArrowDown: after, ArrowRight: after, Home: 0, End: buttons.length - 1 }[event.key];
  if (next !== undefined) {
    event.preventDefault();
    buttons[next]?.focus();
  }
}

export function ProgressBar({ progress }: { progress: Progress | null }) {
  const stage = `stage.${progress?.stage}`;
  const label = say(hasPhrase(stage) ? stage : "stage.other");
  return (
    <div class="progress">
      {progress?.total ? (
        <progress key="known" aria-label={label} value={progress.done} max={progress.total} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <span>{label}</span>
    </div>
  );
}

export function DropArea(props: { class?: string; onFiles(files: File[]): void; children: ComponentChildren }) {
  const [isOver, setIsOver] = useState(false);
  const hover = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      event.stopPropagation();
      setIsOver(true);
    }
  };
  const drop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    setIsOver(false);
    if (files.length > 0) {
      event.preventDefault();
      event.stopPropagation();
      props.onFiles(files);
    }
  };
  const classes = `drop-area ${props.class ?? ""} ${isOver ? "is-over" : ""}`;
  return (
    <div class={classes} onDragOver={hover} onDragLeave={() => setIsOver(false)} onDrop={drop}>
      {props.children}
    </div>
  );
}

interface FileButtonProps {
  label: string;
  /** What a screen reader calls it, if the label alone would not tell it from others. */
  name?: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, name, accept, multiple, onFiles }: FileButtonProps) {
  const take = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) {
      onFiles(files);
    }
  };
  return (
    <label class="button">
      <Icon name="file" />
      {label}
      <input type="file" class="unseen" aria-label={name && `${name}: ${label}`} accept={accept} multiple={multiple} onChange={take} />
    </label>
  );
}
