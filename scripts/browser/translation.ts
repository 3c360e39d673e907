// Keeps the page's text updating while a browser's Translate feature is on.
//
// Translate replaces each text node with a <font> element, but the app keeps writing to the node
// that it created. This file reinserts that node, emptied, beside its translation. When the app
// next changes the node, the old translation is removed, and the browser translates the new text.

/** Maps each translated element to the app's text nodes in it, and to their original text. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;

/** `changes` are the changes that Translate made to the children of `parent`. */
function reinsertTextNodes(parent: Node, changes: MutationRecord[]): void {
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

function removeTranslation(parent: Node, changes: MutationRecord[]): void {
  const texts = originals.get(parent) ?? new Map<Text, string>();
  originals.delete(parent);
  const rewritten = new Set(changes.map((change) => change.target));
  for (const [text, original] of texts) if (!rewritten.has(text)) text.data = original;

  // "Show original" replaces each translation with a copy of the text, which would appear twice.
  const isUndone = changes.some((change) => [...change.removedNodes].some(isTranslation));
  const added = isUndone ? changes.flatMap((change) => [...change.addedNodes]) : [];
  for (const node of [...parent.childNodes]) {
    const isCopy = isText(node) && added.includes(node) && !texts.has(node);
    if (isTranslation(node) || isCopy) node.remove();
  }
}

function affectsTranslatedText(parent: Node, change: MutationRecord): boolean {
  const isAppText = (node: Node): boolean => isText(node) && !!originals.get(parent)?.has(node);
  return (
    isAppText(change.target) ||
    [...change.removedNodes].some((node) => isAppText(node) || isTranslation(node))
  );
}

export function supportBrowserTranslation(): void {
  const observer = new MutationObserver((changes) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const change of changes) {
      const parent = isText(change.target) ? change.target.parentNode : change.target;
      if (parent) byParent.set(parent, [...(byParent.get(parent) ?? []), change]);
    }
    for (const [parent, own] of byParent) {
      if (isTranslation(parent)) continue;
      if (own.some((change) => [...change.addedNodes].some(isTranslation)))
        reinsertTextNodes(parent, own);
      else if (own.some((change) => affectsTranslatedText(parent, change)))
        removeTranslation(parent, own);
    }
    // Discard the mutations that this callback has just made.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
