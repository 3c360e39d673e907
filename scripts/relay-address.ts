// Validates the relay's address, and writes it into the game's page.

const LOOPBACK = ["localhost", "127.0.0.1"];

/** Parses RELAY_URL. A bad address throws, because it would build a site that never connects. */
export function readRelay(given: string | undefined): URL | undefined {
  const text = given?.trim() ?? "";
  if (text === "") return undefined;
  const refuse = (cause: string): never => {
    throw new Error(`RELAY_URL ${cause}, as in https://relay.example.org. It is: ${text}`);
  };
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) refuse("must be a whole address");
  const relay = new URL(text);
  if (relay.protocol === "http:" && !LOOPBACK.includes(relay.hostname))
    refuse("must use HTTPS anywhere but on this machine");
  if (relay.href !== relay.origin + relay.pathname)
    refuse("must have no password, query or fragment");
  return relay;
}

/**
 * Names `relay` in the HTML of the game's page, and allows it in the security policy. Nothing else
 * in a build depends on the relay, so the tests use this to point a finished build at their own.
 */
export function withRelay(html: string, relay: URL | undefined): string {
  if (!relay) return html;
  const tag = `<meta name="relay" content="${relay.href.replace(/\/+$/, "")}">`;
  return html
    .replace(/<meta name="relay".*?>/, "")
    .replace("</head>", () => `${tag}</head>`)
    .replace(/connect-src [^;]*/, () => `connect-src 'self' ${relay.origin}`);
}
