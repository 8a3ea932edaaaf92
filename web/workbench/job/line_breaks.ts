/** In a box of text a new line is a new line, but Markdown joins lines unless they end in a mark. */

const FENCE = /^\s*(```|~~~)/;
/** A heading, a dividing line, a picture or a table's row shares no paragraph with its neighbours. */
const STANDS_ALONE = /^\s*(#{1,6}(\s|$)|[-=*_\s]+$|!\[.*\)\s*$)|\|/;
/** An item of a list, a quotation or a note. */
const STARTS_BLOCK = /^\s*(([-+*]|\d+[.)])(\s|$)|>|\[[^\]]+\]:)/;
const QUOTATION = /^\s*>\s?/;
const BREAK_MARK = /( {2,}|(?<=(^|[^\\])(\\\\)*)\\|<br\s*\/?>\s*)$/i;

const isRunningText = (line: string): boolean => line.replace(QUOTATION, "").trim() !== "" && !STANDS_ALONE.test(line) && !FENCE.test(line);

/** Rewrites the end of each line of running text that has another below it, and leaves blocks of code alone. */
function withJoints(text: string, join: (line: string, next: string) => string): string {
  const [first = "", ...rest] = text.split(/\r?\n/);
  const lines = [first];
  let previous = first;
  let isInCode = FENCE.test(first);
  for (const line of rest) {
    const isJoint = !isInCode && isRunningText(previous) && isRunningText(line);
    lines.push(isJoint ? join(lines.pop() ?? "", line) : line);
    isInCode = isInCode !== FENCE.test(line);
    previous = line;
  }
  return lines.join("\n");
}

/** The text as the box shows it, with a new line only where one is printed. */
export function typedFromMarkdown(markdown: string): string {
  return withJoints(markdown, (line, next) => {
    const words = QUOTATION.test(line) ? next.replace(QUOTATION, "") : next;
    if (STARTS_BLOCK.test(words)) {
      return `${line.trimEnd()}\n${next}`;
    }
    return BREAK_MARK.test(line) ? `${line.replace(BREAK_MARK, "")}\n${next}` : `${line.trimEnd()} ${words.trimStart()}`;
  });
}

/** Two spaces are the mark, as they print nothing where Markdown needs no break. */
export function markdownFromTyped(typed: string): string {
  return withJoints(typed, (line, next) => `${BREAK_MARK.test(line) ? line : `${line.trimEnd()}  `}\n${next}`);
}
