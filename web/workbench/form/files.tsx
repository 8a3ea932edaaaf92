import { useState } from "preact/hooks";
import { Refusal, ask, post } from "../api";
import { DropArea, FileButton, IconButton } from "../controls";
import { useTyped } from "../hooks";
import { type Path, isNo } from "../job/draft";
import { markdownFromTyped, typedFromMarkdown } from "../job/line_breaks";
import { useJob } from "../job/open_job";
import { about } from "../program";
import { say } from "../words";
import { Failure } from "./fault";
import { Frame } from "./frame";
import { labelOf } from "./labels";

export const PICTURES = ".png,.jpg,.jpeg,.svg,.pdf";
const MARKDOWN_KEYS = ["introduction", "text", "back"];

/** A key for words holds either the words or the name of their file. */
export const isTextFile = (text: string): boolean => /^[^\n]*\.(md|txt)$/i.test(text);

export function requireWithinLimit(file: Blob): void {
  if (file.size > about.mostUploadBytes) {
    throw new Refusal({ cause: `upload limit ${about.mostUploadBytes >> 20} MB`, hint: "", file: "", line: 0, key: "" });
  }
}

/** Copies files to the job's folder, and hands on the name that each was given. */
export function useUpload(take: (name: string) => void): [(files: File[]) => Promise<void>, unknown] {
  const job = useJob();
  const [error, setError] = useState<unknown>();
  const upload = async (files: File[]) => {
    setError(undefined);
    try {
      for (const file of files) {
        requireWithinLimit(file);
        take((await post<{ name: string }>("upload", { job: job.name, name: file.name }, file)).name);
      }
    } catch (failure) {
      setError(failure);
    }
  };
  return [upload, error];
}

interface FileFieldProps {
  path: Path;
  accept: string;
  isNeeded?: boolean;
  /** Keys that mean nothing without the file, and are removed with it. */
  dependants?: Path[];
}

export function FileField({ path, accept, isNeeded, dependants = [] }: FileFieldProps) {
  const job = useJob();
  const [upload, error] = useUpload((name) => job.set(path, name));
  const name = isNo(job.draft.text(path)) ? "" : job.draft.text(path);
  const label = labelOf(path);
  const remove = () => job.edit(path, (draft) => [path, ...dependants].forEach((one) => draft.set(one, undefined)));
  return (
    <Frame path={path}>
      {(control) => (
        <>
          <DropArea class="file-field" onFiles={(files) => upload(files.slice(0, 1))}>
            <output id={control.id} class={name ? "" : "help"}>{name || say("drop-here")}</output>
            {name && !isNeeded && (
              <IconButton icon="close" label={say("remove", { name: label })} onClick={remove} />
            )}
            <FileButton label={say("choose-file")} name={label} accept={accept} onFiles={upload} />
          </DropArea>
          <Failure error={error} />
        </>
      )}
    </Frame>
  );
}

/** Words that run to paragraphs. Those that lie in a file can be brought into the job to edit. */
export function ProseField({ path }: { path: Path }) {
  const job = useJob();
  const [error, setError] = useState<unknown>();
  const text = job.draft.text(path);
  const isMarkdown = MARKDOWN_KEYS.includes(String(path.at(-1)));
  const [shown, take] = useTyped(text, isMarkdown ? markdownFromTyped : String, isMarkdown ? typedFromMarkdown(text) : text);
  // An area with no key at all would be neither a text nor a picture.
  const whenEmpty = path.includes("areas") ? "" : undefined;
  const bringIn = () =>
    ask<{ text: string }>("text", { job: job.name, name: text.trim() }).then((file) => job.set(path, file.text), setError);
  return (
    <Frame path={path} help={isMarkdown ? say("help.text") : undefined}>
      {(control) =>
        isTextFile(text) ? (
          <>
            <div class="file-field">
              <output id={control.id}>{text}</output>
              <button onClick={bringIn}>{say("edit-words")}</button>
            </div>
            <Failure error={error} />
          </>
        ) : (
          <textarea {...control} rows={5} value={shown} onInput={(event) => job.set(path, take(event.currentTarget.value) || whenEmpty, true)} />
        )
      }
    </Frame>
  );
}
