// Splits a language's messages in two: those that are needed first, and the remaining ones.

import { Message, Resource, parse, serialize } from "@fluent/syntax";

import { MessageSummary } from "./message-summary.ts";

/**
 * `firstCode` is all of the code that runs before any chunk has loaded. Code can ask for a message
 * only by its id, so a message whose id appears nowhere in it is safe to load later.
 */
export function splitMessages(source: string, firstCode: Buffer): [first: string, rest: string] {
  const all = parse(source, {}).body.filter((entry) => entry instanceof Message);
  const used = all.filter(({ id }) => firstCode.includes(id.name));
  const summary = new MessageSummary(new Map(all.map((message) => [message.id.name, message])));
  for (const message of used) summary.visit(message);
  const first = all.filter((it) => used.includes(it) || summary.references.has(it.id.name));
  return [write(first), write(all.filter((message) => !first.includes(message)))];
}

function write(messages: Message[]): string {
  const withoutComments = messages.map(({ id, value }) => new Message(id, value));
  return serialize(new Resource(withoutComments), {});
}
