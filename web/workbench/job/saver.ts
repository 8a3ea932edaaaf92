/** Keeps a job's text and its file in step, and never writes over a change made elsewhere. */
import { Refusal, type StoredJob, ask, post, uniqueName } from "../api";
import { about } from "../program";
import { recall, remember, storedKeys } from "../storage";

export type SaveState = "saved" | "saving" | "unreachable" | "refused" | "conflict";

interface Unsaved {
  text: string;
  /** The revision of the file that the text was made from. */
  base: string;
}

interface Listener {
  changed(): void;
  /** The file has changed elsewhere, and there was nothing here to lose. */
  replaced(text: string): void;
}

export class Saver {
  state: SaveState = "saved";
  refusal?: Refusal;
  text: string;
  /** The file as it was last seen. In a conflict, it is the other version. */
  stored: StoredJob;
  private base: string;
  private readonly key: string;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private readonly job: string,
    stored: StoredJob,
    private readonly listener: Listener,
  ) {
    // What a closed tab or a stopped workbench left unsaved is taken up here.
    const start = `unsaved ${about.folder}/${job} `;
    const [left] = storedKeys(start);
    const unsaved = left === undefined ? undefined : recall<Unsaved>(left);
    this.key = start + uniqueName();
    this.stored = stored;
    this.base = unsaved?.base ?? stored.revision;
    this.text = stored.text;
    if (left !== undefined && unsaved) {
      remember(left, undefined);
      this.keep(unsaved.text);
    }
  }

  /** The browser holds the text at once, and the file gets it at the next `sync`. */
  keep(text: string): void {
    this.text = text;
    remember(this.key, { text, base: this.base });
    if (this.state === "saved") {
      this.state = "saving";
    }
  }

  /** Calls take turns, so that an old answer is never taken for a change made elsewhere. */
  sync(): Promise<void> {
    this.turn = this.turn.then(async () => {
      const before = this.state;
      try {
        await this.exchange();
      } catch (error) {
        this.refusal = error instanceof Refusal ? error : undefined;
        this.state = this.refusal ? "refused" : "unreachable";
      }
      if (this.state !== before) {
        this.listener.changed();
      }
    });
    return this.turn;
  }

  takeStored(): void {
    this.text = this.stored.text;
    this.markSaved();
    this.listener.replaced(this.text);
  }

  /** Saves the text beside the job, and returns the copy's name. */
  async saveCopy(): Promise<string> {
    for (let number = 2; ; number += 1) {
      const job = this.job.replace(/(\.ya?ml)$/, `-${number}$1`);
      if ((await post<{ isSaved: boolean }>("save", { job, base: "" }, this.text)).isSaved) {
        remember(this.key, undefined);
        return job;
      }
    }
  }

  private markSaved(): void {
    this.base = this.stored.revision;
    this.state = "saved";
    remember(this.key, undefined);
  }

  private async exchange(): Promise<void> {
    const { job, text, base } = this;
    if (text !== this.stored.text && base === this.stored.revision) {
      const answer = await post<{ isSaved: boolean; revision: string }>("save", { job, base }, text);
      if (answer.isSaved) {
        this.stored = { text, revision: answer.revision };
        this.markSaved();
        if (this.text !== text) {
          this.keep(this.text);
          await this.exchange();
        }
        return;
      }
    }
    const seen = this.stored;
    this.stored = await ask<StoredJob>("job", { job });
    const hasOwnChanges = this.text !== seen.text || base !== seen.revision;
    if (this.stored.text === this.text) {
      this.markSaved();
    } else if (this.stored.revision === base) {
      this.state = "saving";
    } else if (hasOwnChanges || this.stored.revision === "") {
      this.state = "conflict";
    } else {
      this.takeStored();
    }
  }
}
