import { useEffect, useRef, useState } from "preact/hooks";
import { type ListedJob, type PageImage, type Preview, type Starter, type StoredJob, ask, limitedTo, post } from "../api";
import { Icon } from "../controls";
import { Failure } from "../form/fault";
import { useAnswer, useIsInView } from "../hooks";
import { createJob } from "../job/new_job";
import { PREVIEW_TASK } from "../job/open_job";
import { useAction } from "../pages/puzzle_dialog";
import { about, chooseLanguage } from "../program";
import { recall, remember, storedKeys } from "../storage";
import { language, languageName, momentName, say } from "../words";
import { PUZZLES, placeOfJob } from "./places";

const THUMBNAIL_HEIGHT = 310;
const MOST_THUMBNAILS_KEPT = 24;
const inTurn = limitedTo(1);

async function reduced(address: string): Promise<string> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const small = await createImageBitmap(image, { resizeHeight: THUMBNAIL_HEIGHT, resizeQuality: "high" });
  const canvas = Object.assign(document.createElement("canvas"), { width: small.width, height: small.height });
  canvas.getContext("2d")?.drawImage(small, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.8);
}

/** Opening a job cancels this, as both are previews of this tab. */
async function drawThumbnail(job: ListedJob, isWanted: () => boolean): Promise<string> {
  const { text } = await ask<StoredJob>("job", { job: job.name });
  const preview = isWanted() ? await post<Preview>("preview", { job: job.name, task: PREVIEW_TASK }, text) : undefined;
  const part = preview?.parts.find(({ name }) => name === "cover") ?? preview?.parts[0];
  if (!preview || !part) {
    return "";
  }
  // Drawn at its own size, it would have lines that are far too heavy.
  const dpi = Math.min(600, Math.ceil((3 * THUMBNAIL_HEIGHT * 25.4) / part.height));
  const values = { preview: preview.id, part: part.name, number: 1, dpi, front: part.name === "cover" };
  return reduced((await ask<PageImage>("page", values)).image);
}

async function thumbnailOf(job: ListedJob, isWanted: () => boolean): Promise<string> {
  const key = `thumbnail ${job.revision}`;
  const image = recall<string>(key) || (await inTurn(isWanted, () => drawThumbnail(job, isWanted)));
  // Thumbnails must never take the room that unsaved changes need.
  storedKeys("thumbnail ").slice(MOST_THUMBNAILS_KEPT).forEach((old) => remember(old, undefined));
  remember(key, image.length < 80_000 ? image : undefined);
  return image;
}

function RecentJob({ job }: { job: ListedJob }) {
  const element = useRef<HTMLLIElement>(null);
  const isInView = useIsInView(element);
  const { value, error } = useAnswer((isWanted) => (isInView ? thumbnailOf(job, isWanted) : undefined), [job.revision, isInView]);
  return (
    <li ref={element}>
      <a class="tile" title={job.name} href={placeOfJob(job.name)}>
        <span class={`shelf ${value || error ? "" : "is-waiting"}`}>
          {value ? <img src={value} alt="" /> : Boolean(error) && <span class="help">{say("needs-attention")}</span>}
        </span>
        <strong>{job.title || job.name}</strong>
        <span>{momentName(job.modified)}</span>
      </a>
    </li>
  );
}

function Starters({ starters, onChoose }: { starters: Starter[]; onChoose(starter: Starter): void }) {
  return (
    <>
      {starters.map((starter) => (
        <li key={starter.name}>
          <button class="tile" onClick={() => onChoose(starter)}>
            <span class="shelf">{starter.image && <img src={starter.image} alt="" />}</span>
            <strong>{say(`starter.${starter.name}.name`)}</strong>
            <span>{say(`starter.${starter.name}.about`)}</span>
          </button>
        </li>
      ))}
    </>
  );
}

export function Start() {
  const [, setLanguage] = useState(language);
  const [hasQuit, setHasQuit] = useState(false);
  const [run, , failure] = useAction();
  const jobs = useAnswer(() => ask<ListedJob[]>("jobs"), []);
  const starters = useAnswer(() => ask<Starter[]>("starters"), []).value ?? [];
  useEffect(() => void (document.title = "Gridpress"), []);
  const create = (starter: Starter) => run(async () => (location.hash = placeOfJob(await createJob(starter))));
  const changeLanguage = (tag: string) => run(() => chooseLanguage(tag).then(() => setLanguage(tag)));
  if (hasQuit) {
    return <main class="start"><h1>{say("has-quit")}</h1></main>;
  }
  return (
    <>
      <header class="bar">
        <span class="brand"><img src="icon.svg" alt="" />Gridpress</span>
        <span class="spacer" />
        <select aria-label={say("own-language")} value={language} onChange={(event) => changeLanguage(event.currentTarget.value)}>
          {about.languages.map((tag) => (
            <option key={tag} value={tag} lang={tag}>{languageName(tag)}</option>
          ))}
        </select>
      </header>
      <main class="start">
        <h1>{say("start.heading")}</h1>
        <p class="lead">{say("start.lead")}</p>
        <Failure error={failure ?? jobs.error} />
        <ul class="tiles is-large">
          <Starters starters={starters.filter((starter) => !starter.isSample)} onChoose={create} />
        </ul>
        <a class="banner-link" href={PUZZLES}>
          <strong>{say("check.heading")}</strong>
          <span>{say("check.lead")}</span>
          <Icon name="right" />
        </a>
        {jobs.value && jobs.value.length > 0 && (
          <section aria-labelledby="recent">
            <h2 id="recent">{say("start.recent")}</h2>
            <ul class="tiles">{jobs.value.map((job) => <RecentJob key={job.name} job={job} />)}</ul>
          </section>
        )}
        <section aria-labelledby="samples">
          <h2 id="samples">{say("start.samples")}</h2>
          <ul class="tiles">
            <Starters starters={starters.filter((starter) => starter.isSample)} onChoose={create} />
          </ul>
        </section>
      </main>
      <footer class="start">
        <p class="help">{say("start.folder", { folder: about.folder })}</p>
        <button onClick={() => run(() => post("quit").then(() => setHasQuit(true)))}>{say("quit")}</button>
      </footer>
    </>
  );
}
