// The page's only way to the server. It keeps the latest calls for the inspector.

const KEPT_CALLS = 8;
const TIMEOUT_MS = 20_000;

export const calls = [];
let current = new AbortController();

/** A refusal with its RFC 9457 problem or, with status 0, no answer at all. */
export class ApiError extends Error {
  constructor(status, problem = {}) {
    super(problem.detail ?? `HTTP ${status}`);
    this.status = status;
    this.errors = problem.errors ?? [];
  }
}

/** Drops every call under way. Gives the signal that the next cancellation aborts. */
export function cancelCalls() {
  current.abort();
  current = new AbortController();
  return current.signal;
}

export const get = (path) => send({ method: "GET", path });

export const operations = (game) => (operation, body) =>
  send({ method: "POST", path: `v1/games/${game}/${operation}`, body: structuredClone(body) });

export function randomSeed() {
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(BigInt.asUintN(53, bits));
}

async function send(call) {
  const { signal } = current;
  const started = performance.now();
  calls.push(call);
  calls.splice(0, calls.length - KEPT_CALLS);
  try {
    const response = await fetch(call.path, {
      method: call.method,
      headers: call.body && { "Content-Type": "application/json" },
      body: JSON.stringify(call.body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    call.answer = await (isJson ? response.json() : response.text());
    call.status = response.status;
    call.milliseconds = Math.round(performance.now() - started);
  } catch {
    if (!signal.aborted) call.status = 0;
  }
  signal.throwIfAborted();
  if (call.status !== 200) throw new ApiError(call.status, call.answer ?? {});
  return call.answer;
}
