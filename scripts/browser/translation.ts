// Keeps the page changing under a browser's Translate.
//
// Translate swaps each text node for a <font> element, while the app goes on writing to the node
// that it made. So that node is put back, emptied, beside its translation. When the app next
// touches it the translation goes, and the browser translates the new words.

/** For each element that has been translated: its own text nodes, and the words that they had. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;

/** `changes` are those that Translate made to the children of `parent`. */
function putBack(parent: Node, changes: MutationRecord[]): void {
  const texts = originals.get(parent) ?? new Map<Text, string>();
  originals.set(parent, texts);
  for (const { removedNodes, nextSibling } of changes.reverse()) {
    const next = nextSibling?.parentNode === parent ? nextSibling : null;
    for (const text of [...removedNodes].filter(isText)) {
      if (!texts.has(text)) texts.set(text, text.data);
      text.data = "";
      parent.insertBefore(text, next);
    }
  }
}

function dropTranslation(parent: Node, changes: MutationRecord[]): void {
  const texts = originals.get(parent) ?? new Map<Text, string>();
  originals.delete(parent);
  const rewritten = new Set(changes.map((change) => change.target));
  for (const [text, words] of texts) if (!rewritten.has(text)) text.data = words;

  // "Show original" swaps the translations for copies of the words, which are now there twice.
  const isUndone = changes.some((change) => [...change.removedNodes].some(isTranslation));
  const added = isUndone ? changes.flatMap((change) => [...change.addedNodes]) : [];
  for (const node of [...parent.childNodes]) {
    const isCopy = isText(node) && added.includes(node) && !texts.has(node);
    if (isTranslation(node) || isCopy) node.remove();
  }
}

function touchesText(parent: Node, change: MutationRecord): boolean {
  const isOurs = (node: Node): boolean => isText(node) && !!originals.get(parent)?.has(node);
  return (
    isOurs(change.target) ||
    [...change.removedNodes].some((node) => isOurs(node) || isTranslation(node))
  );
}

export function surviveTranslation(): void {
  const observer = new MutationObserver((changes) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const change of changes) {
      const parent = isText(change.target) ? change.target.parentNode : change.target;
      if (parent) byParent.set(parent, [...(byParent.get(parent) ?? []), change]);
    }
    for (const [parent, own] of byParent) {
      if (isTranslation(parent)) continue;
      if (own.some((change) => [...change.addedNodes].some(isTranslation))) putBack(parent, own);
      else if (own.some((change) => touchesText(parent, change))) dropTranslation(parent, own);
    }
    // What was just changed here is no news.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
