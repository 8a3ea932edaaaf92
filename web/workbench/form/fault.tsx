/** The program's messages are for those who write job files. This says them for those who do not. */
import { Cancelled, type Message, Refusal } from "../api";
import { Icon } from "../controls";
import { say } from "../words";

/** Each phrase under `fault`, with the messages that it stands for. Named groups are its fillings. */
const KNOWN_FAULTS: [string, RegExp][] = [
  ["few-pages", /^(?<pages>\d+) pages?; .+ needs (?<least>\d+)$/],
  ["many-pages", /^(?<pages>\d+) pages; .+ binds at most (?<most>\d+)/],
  ["exact-pages", /^the content takes (?<pages>\d+) pages/],
  ["range", /should be (?:a number )?from (?<least>\S+) to (?<most>[^,]+),/],
  ["whole", /should be a whole number/],
  ["length", /has no unit|is not a length/],
  ["paper-size", /does not print pages of .+ on .+ paper$/],
  ["page-size", /does not print pages of|^unknown page size/],
  ["spine", /publishes no formula for the spine/],
  ["isbn", /ISBN/],
  ["date", /^expected a date|^there is no date/],
  ["dates", /^`to` is before `from`|^the first issue is after/],
  ["no-days", /^`week` has no days|^no date from `from` to `to` has a paper/],
  ["needed", /^`.+` is (?:missing|empty)$|has no `count`|has nothing to print|, but is empty$/],
  ["outside", /outside the workbench's folder/],
  ["no-file", /^there is no (?:file|class list) `|is not there$|No such file/],
  ["file-sort", /is not a sort of file|^this picture cannot be read/],
  ["large-file", /^upload limit (?<most>\d+)/],
  ["coarse", /would print at (?<dpi>\d+) dpi/],
  ["glyph", /^no font has the character `(?<character>.+?)`/],
  ["layout", /grid is too big for .*layout/],
  ["room", /does not fit|is too big for|too narrow|too low|do not fit on one sheet/],
  ["locked", /is locked/],
  ["past", /is past, so|has gone out/],
  ["level", /has no level|does not come in size|there are no levels for/],
  ["word-letters", /^the word `(?<word>.+)` has more than one (?<letter>\S+),/],
  ["word-length", /^the word `(?<word>.+)` has (?<has>\d+) letters?, but .+ needs (?<needs>\d+)/],
  ["pattern-size", /^the pattern `.+` is not drawn for/],
  ["pattern-level", /^found no .+ the pattern/],
  ["technique", /is too hard for this level|puzzles need something harder than|which `techniques` leaves out/],
  ["not-for-kind", /cannot stand in for them|suits only one grid|means nothing for|cannot be joined/],
  ["few-symbols", /^there (?:is|are) (?<has>\d+) symbols?, but .+ needs (?<needs>\d+)/],
  ["not-found", /^found no |^there are not enough different puzzles/],
  ["game", /may be a game in progress$/],
  ["same-picture", /are the same picture$|have the same name$/],
  ["turns", /lists (?<listed>\d+), but the section has only/],
  ["class-changed", /^the class's key would no longer fit/],
  ["no-puzzles", /^no puzzle found in this file/],
  ["repeat", /^this puzzle repeats the one at/],
  ["unsound", /^this puzzle is not sound/],
  ["syntax", /YAML|is repeated from line|starts a comment/],
  ["unknown-key", /^unknown key `(?<key>.+)`/],
  ["unknown-value", /^unknown [\w -]+ `(?<value>.+?)`/],
  ["changed", /^the job has been changed elsewhere|^the puzzles are no longer those/],
];

/** A message in the workbench's words, if it has any for it. */
function ownWordsFor(message: Message): string | undefined {
  for (const [name, pattern] of KNOWN_FAULTS) {
    const match = pattern.exec(message.cause);
    if (match) {
      return say(`fault.${name}`, match.groups);
    }
  }
  return undefined;
}

export function asSentence(text: string): string {
  const quoted = text.replace(/`([^`]*)`/g, "“$1”");
  return quoted && `${quoted.charAt(0).toUpperCase()}${quoted.slice(1)}${/[.?]$/.test(quoted) ? "" : "."}`;
}

export function Fault({ message, id }: { message: Message; id?: string }) {
  const own = ownWordsFor(message);
  const cause = <span lang="en">{asSentence(message.cause)}</span>;
  const hint = <span lang="en">{asSentence(message.hint)}</span>;
  return (
    <div class="fault" id={id}>
      <Icon name="alert" />
      <div>
        <p>{own ?? <>{say("fault.other")} {cause}</>}</p>
        {(own || message.hint) && (
          <details>
            <summary>{say("details")}</summary>
            {own && cause} {hint}
          </details>
        )}
      </div>
    </div>
  );
}

/** What went wrong with a call, if anything did. */
export function Failure({ error }: { error: unknown }) {
  if (!error || error instanceof Cancelled) {
    return null;
  }
  return (
    <div role="alert">
      {error instanceof Refusal ? (
        <Fault message={error.detail} />
      ) : (
        <div class="fault">
          <Icon name="alert" />
          <p>{say("stopped")}</p>
        </div>
      )}
    </div>
  );
}
