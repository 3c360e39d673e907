// Splits a language's messages into files, in the order in which the code needs them.

import { Message, Resource, parse, serialize } from "@fluent/syntax";

import { MessageSummary } from "./message-summary.ts";

/**
 * Returns a file of messages for each stage of code, and a last one with all of the rest. Code can
 * ask for a message only by its id, so a message whose id appears nowhere in it is safe to load later.
 */
export function splitMessages(source: string, stages: Buffer[]): string[] {
  const all = parse(source, {}).body.filter((entry) => entry instanceof Message);
  const summary = new MessageSummary(new Map(all.map((message) => [message.id.name, message])));
  let rest = all;
  const files = stages.map((code) => {
    const used = rest.filter(({ id }) => code.includes(id.name));
    for (const message of used) summary.visit(message);
    const needed = rest.filter((it) => used.includes(it) || summary.references.has(it.id.name));
    rest = rest.filter((message) => !needed.includes(message));
    return write(needed);
  });
  return [...files, write(rest)];
}

function write(messages: Message[]): string {
  const withoutComments = messages.map(({ id, value }) => new Message(id, value));
  return serialize(new Resource(withoutComments), {});
}
