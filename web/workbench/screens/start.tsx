import { useEffect, useRef, useState } from "preact/hooks";
import { type ListedJob, type Starter, ask, post } from "../api";
import { Icon } from "../controls";
import { Failure } from "../form/fault";
import { useAction, useAnswer, useIsInView } from "../hooks";
import { createJob } from "../job/new_job";
import { thumbnailOf } from "../pages/thumbnail";
import { about, chooseLanguage } from "../program";
import { language, languageName, momentName, say } from "../words";
import { PUZZLES, placeOfJob } from "./places";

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
