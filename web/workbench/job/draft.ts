/** A job's text, read and changed by key. A change keeps its comments, order and other keys. */
import { type Document, type Node, Pair, Scalar, YAMLMap, YAMLSeq, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { plain } from "./schema";

export type Path = (string | number)[];
export type Value = string | Value[] | { [key: string]: Value };

/** Every value stays text, as it does for the program, so that `007` or `no` is never changed. */
const parsed = (text: string): Document => parseDocument(text, { schema: "failsafe" });

const typedKeyOf = (pair: Pair): string => String(isScalar(pair.key) ? pair.key.value : pair.key);
const keyOf = (pair: Pair): string => plain(typedKeyOf(pair));
const pairAt = (map: YAMLMap, key: string | number) => map.items.find((pair) => keyOf(pair) === plain(String(key)));

/** As for the program, a value that is not a list counts as a list of one. */
function childOf(node: unknown, step: string | number): unknown {
  if (typeof step === "string") {
    return isMap(node) ? pairAt(node, step)?.value : undefined;
  }
  if (isSeq(node)) {
    return node.items[step];
  }
  return step === 0 ? node : undefined;
}

const withoutSpacing = (line: string): string => line.replace(/(?<=\S)\s+/g, "");
const commentOf = (line: string): string | undefined => /(?<=\S\s+)#\s.*$/.exec(line)?.[0];

/** The library respaces every line. This puts back the author's spacing and comment columns. */
function respaced(text: string, original: string): string {
  const lines = original.split("\n");
  const unchanged = new Map(lines.map((line) => [withoutSpacing(line), line]));
  const restore = (line: string): string => {
    const comment = commentOf(line);
    const earlier = comment && lines.find((one) => commentOf(one) === comment);
    const aligned = earlier && `${line.slice(0, -comment.length).trimEnd()} `.padEnd(earlier.indexOf(comment)) + comment;
    return unchanged.get(withoutSpacing(line)) ?? (aligned || line);
  };
  const restored = text.split("\n").map(restore).join("\n");
  const check = parsed(restored);
  const isSame = check.errors.length === 0 && JSON.stringify(check) === JSON.stringify(parsed(text));
  return isSame ? restored : text;
}

export class Draft {
  private readonly document: Document;

  constructor(readonly source: string) {
    this.document = parsed(source);
  }

  /** False if the text is not a set of keys, in which case only the text view can mend it. */
  get isReadable(): boolean {
    return this.document.errors.length === 0 && isMap(this.document.contents);
  }

  get(path: Path): Value | undefined {
    const node = this.nodeAt(path);
    return isNode(node) ? (node.toJSON() ?? "") : undefined;
  }

  /** Empty unless the value is a single one. */
  text(path: Path): string {
    const value = this.get(path);
    return typeof value === "string" ? value : "";
  }

  has(path: Path): boolean {
    return this.get(path) !== undefined;
  }

  list(path: Path): Value[] {
    const value = this.get(path) ?? "";
    return value === "" ? [] : [value].flat();
  }

  keys(path: Path): string[] {
    return this.keysAsTyped(path).map(plain);
  }

  keysAsTyped(path: Path): string[] {
    const node = this.nodeAt(path);
    return isMap(node) ? node.items.map(typedKeyOf) : [];
  }

  /** The key keeps its place, its value and its comments. */
  rename(path: Path, name: string): void {
    const parent = this.nodeAt(path.slice(0, -1));
    const key = isMap(parent) && pairAt(parent, path.at(-1) ?? "")?.key;
    if (isScalar(key)) {
      key.value = name;
    }
  }

  /** With no value, it removes the key or the item. */
  set(path: Path, value: Value | undefined): void {
    if (value === undefined) {
      this.remove(path);
      return;
    }
    const old = this.nodeAt(path);
    const node = this.nodeFor(value, path.length > 1 || !Array.isArray(value) || value.length < 7);
    if (isNode(old)) {
      Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
    }
    this.put(path, node);
  }

  /** Removes an item of a list or a map, and the list or the map itself with its last item. */
  removeFrom(path: Path, step: string | number): void {
    const count = typeof step === "number" ? this.list(path).length : this.keys(path).length;
    this.remove(count > 1 ? [...path, step] : path);
  }

  insert(path: Path, index: number, value: Value): void {
    this.listAt(path).items.splice(index, 0, this.nodeFor(value, true));
  }

  /** Moves an item, with its comments, within a list or to another. */
  move(from: Path, index: number, to: Path, newIndex: number): void {
    const items = this.listAt(from).items.splice(index, 1);
    this.listAt(to).items.splice(newIndex, 0, ...items);
  }

  toString(): string {
    return respaced(this.document.toString({ lineWidth: 0, flowCollectionPadding: false }), this.source);
  }

  private nodeAt(path: Path): unknown {
    return path.reduce(childOf, this.document.contents as unknown);
  }

  private nodeFor(value: Value, isOnOneLine: boolean): Node {
    const node = this.document.createNode(value, { flow: isOnOneLine, aliasDuplicateObjects: false });
    // Unquoted, these would be read as no value at all.
    if (isScalar(node) && /^(null|~|)$/i.test(String(value))) {
      node.type = Scalar.QUOTE_DOUBLE;
    }
    return node;
  }

  private put(path: Path, node: Node): void {
    const above = path.slice(0, -1);
    const step = path.at(-1) ?? "";
    let parent = this.nodeAt(above);
    if (typeof step === "number") {
      if (isSeq(parent)) {
        parent.items[step] = node;
      } else {
        this.put(above, node);
      }
      return;
    }
    if (!isMap(parent)) {
      const flow = !isMap(node);
      parent = Object.assign(new YAMLMap(), { comment: isNode(parent) ? parent.comment : undefined, flow });
      this.put(above, parent as YAMLMap);
    }
    const pair = pairAt(parent as YAMLMap, step);
    if (pair) {
      pair.value = node;
    } else {
      (parent as YAMLMap).items.push(new Pair(new Scalar(step), node));
    }
  }

  private listAt(path: Path): YAMLSeq {
    const node = this.nodeAt(path);
    if (isSeq(node)) {
      return node;
    }
    const list = new YAMLSeq();
    list.items = this.list(path).length === 0 ? [] : [node];
    this.put(path, list);
    return list;
  }

  private remove(path: Path): void {
    const step = path.at(-1) ?? "";
    const parent = this.nodeAt(path.slice(0, -1));
    if (typeof step === "number" && !isSeq(parent)) {
      this.remove(path.slice(0, -1));
      return;
    }
    if (!isMap(parent) && !isSeq(parent)) {
      return;
    }
    const index = isMap(parent) ? parent.items.findIndex((pair) => keyOf(pair) === plain(String(step))) : Number(step);
    if (index < 0) {
      return;
    }
    const nodesOf = (item: unknown) => (item instanceof Pair ? [item.key, item.value] : [item]).filter(isNode);
    const removed = nodesOf(parent.items.splice(index, 1)[0]);
    // The comments of what is removed may be about its neighbours too, so they stay.
    const comments = removed.flatMap((node) => [node.commentBefore, node.comment]).filter(Boolean);
    const [next] = nodesOf(parent.items[index]);
    if (next && comments.length > 0) {
      next.commentBefore = [...comments, next.commentBefore].filter(Boolean).join("\n");
      next.spaceBefore ||= removed[0]?.spaceBefore;
    } else if (comments.length > 0) {
      parent.comment = [...comments, parent.comment].filter(Boolean).join("\n");
    }
  }
}

export const isYes = (text: string): boolean => ["true", "yes", "on"].includes(plain(text));
export const isNo = (text: string): boolean => ["false", "no", "off", "none"].includes(plain(text));

/** For a key that is off when it is left out, and on with a yes or with keys of its own. */
export const isSwitchedOn = (draft: Draft, path: Path): boolean => draft.has(path) && !isNo(draft.text(path));
