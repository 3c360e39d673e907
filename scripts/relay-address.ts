// Reads RELAY_URL. A wrong one would build a site on which no live game ever connects.

const LOOPBACK = ["localhost", "127.0.0.1"];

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
