// Finds what a Fluent message depends on.

import { type Message, type SelectExpression, Visitor } from "@fluent/syntax";
import type { MessageReference, VariableReference } from "@fluent/syntax";

/** The variables, references and selectors of a message and of the messages it refers to. */
export class MessageSummary extends Visitor {
  variables = new Set<string>();
  references = new Set<string>();
  selectors: { variable: string; keys: string[] }[] = [];

  constructor(private messages: Map<string, Message>) {
    super();
  }

  visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }: MessageReference): void {
    const isNew = !this.references.has(id.name);
    this.references.add(id.name);
    const message = this.messages.get(id.name);
    if (message && isNew) this.visit(message);
  }

  visitSelectExpression(node: SelectExpression): void {
    const variable = node.selector.type === "VariableReference" ? node.selector.id.name : "";
    const keys = node.variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
    this.selectors.push({ variable, keys });
    this.genericVisit(node);
  }
}
