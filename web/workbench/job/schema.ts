/** Reads templates/schemas/job.json, which describes every key for the reader and for the forms. */

export interface SchemaNode {
  $ref?: string;
  anyOf?: SchemaNode[];
  type?: string | string[];
  enum?: unknown[];
  examples?: unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  default?: unknown;
  properties?: Record<string, SchemaNode>;
}

/** All that a key's value may be, with the schema's references and alternatives gathered. */
export interface KeyDescription {
  types: Set<string>;
  choices: string[];
  /** Texts other than the choices are allowed too. */
  isOpen: boolean;
  pattern?: RegExp;
  minimum?: number;
  maximum?: number;
  usual?: unknown;
  keys: Record<string, SchemaNode>;
}

let schema: SchemaNode = {};

export function loadSchema(text: string): void {
  schema = JSON.parse(text);
}

/** A key or a name as the program compares it. */
export const plain = (name: string): string => name.trim().toLowerCase().replace(/[ _]/g, "-");

function referredTo(reference: string): SchemaNode {
  const steps = reference.split("/").slice(1);
  return steps.reduce((node, step) => (node as Record<string, SchemaNode>)[step] ?? {}, schema);
}

function alternativesOf(node: SchemaNode): SchemaNode[] {
  // These only spell the choices again in other letter cases.
  if (node.$ref?.includes("/any_case/")) {
    return [];
  }
  const inner = [...(node.$ref ? [referredTo(node.$ref)] : []), ...(node.anyOf ?? [])];
  return [node, ...inner.flatMap(alternativesOf)];
}

export function describe(node: SchemaNode): KeyDescription {
  const all = alternativesOf(node);
  const first = <Name extends keyof SchemaNode>(name: Name) => all.find((one) => one[name] !== undefined)?.[name];
  const listed = all.flatMap((one) => [...(one.enum ?? []), ...(one.examples ?? [])]);
  const types = new Set(all.flatMap((one) => one.type ?? []));
  if (listed.includes(true)) {
    types.add("boolean");
  }
  const pattern = first("pattern");
  return {
    types,
    choices: listed.filter((one) => typeof one === "string" || typeof one === "number").map(String),
    isOpen: types.has("string") || types.has("integer"),
    pattern: pattern === undefined ? undefined : new RegExp(pattern),
    minimum: first("minimum"),
    maximum: first("maximum"),
    usual: first("default"),
    keys: Object.assign({}, ...all.map((one) => one.properties)),
  };
}

export const definition = (name: string): KeyDescription => describe({ $ref: `#/definitions/${name}` });
