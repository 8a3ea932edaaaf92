/** The small picture of a job on the first screen. */
import { type ListedJob, type PageImage, type Preview, type StoredJob, ask, limitedTo, post } from "../api";
import { PREVIEW_TASK } from "../job/open_job";
import { recall, remember, storedKeys } from "../storage";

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

export async function thumbnailOf(job: ListedJob, isWanted: () => boolean): Promise<string> {
  const key = `thumbnail ${job.revision}`;
  const image = recall<string>(key) || (await inTurn(isWanted, () => drawThumbnail(job, isWanted)));
  // Thumbnails must never take the room that unsaved changes need.
  storedKeys("thumbnail ").slice(MOST_THUMBNAILS_KEPT).forEach((old) => remember(old, undefined));
  remember(key, image.length < 80_000 ? image : undefined);
  return image;
}
