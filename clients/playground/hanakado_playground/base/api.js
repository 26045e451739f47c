// Makes all of the page's calls to the server, with timeouts, retries and cancellation.

const SLOW_CALL_MS = 1000;
const TIMEOUT_MS = 20_000;
const RETRY_PERIOD_MS = 60_000;
const RETRIED_CODES = ["overloaded", "rate_limited"];
const MEDIA_TYPES_OF_ANSWERS = ["application/json", "image/svg+xml"];

const callsByScreen = new Map();

/** The current screen's latest call to each path, oldest first. The inspector shows them. */
export let latestCalls = new Map();

/** Makes `latestCalls` those of one screen. A screen that is shown again may need no new call. */
export function recordCallsOf(screenId) {
  if (!callsByScreen.has(screenId)) callsByScreen.set(screenId, new Map());
  latestCalls = callsByScreen.get(screenId);
}

/** `count` is the number of running calls that are slow. `onNew()` is called when it goes up. */
export const slowCalls = { count: 0, onNew() {} };

let abortController = new AbortController();

/** A failed call, with the fields of its RFC 9457 problem. Status 0 is for no response. */
export class ApiError extends Error {
  constructor(status, problem = {}) {
    super(problem.detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = problem.code;
    this.errors = problem.errors ?? [];
  }
}

/** Returns whether an error was caused by the request, and not by the server or the network. */
export const isRefusal = (error) => [400, 413, 422].includes(error.status) && Boolean(error.code);

/** Cancels every running call and sleep. Returns the signal that the next cancellation aborts. */
export function cancelCalls() {
  abortController.abort();
  abortController = new AbortController();
  return abortController.signal;
}

/** Waits for some milliseconds, and then throws if `signal` was aborted in the meantime. */
export async function sleep(milliseconds, signal = abortController.signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/** Sends a GET request. Returns the body of the response, or throws an `ApiError`. */
export const get = (path) => send({ method: "GET", path });

/** Sends `body` as JSON. Returns the body of the response, or throws an `ApiError`. */
export function post(path, body) {
  // JSON leaves out a field that is undefined, and the inspector must show what was really sent.
  return send({ method: "POST", path, body: JSON.parse(JSON.stringify(body)) });
}

/** Sends a request, and counts it in `slowCalls` once it has taken long. */
async function send(request) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    slowCalls.count += 1;
    slowCalls.onNew();
  }, SLOW_CALL_MS);
  try {
    return await sendWithRetries(request, abortController.signal);
  } finally {
    clearTimeout(timer);
    if (isSlow) slowCalls.count -= 1;
  }
}

async function sendWithRetries(request, signal) {
  const deadline = performance.now() + RETRY_PERIOD_MS;
  while (true) {
    const { status, responseBody, retryAfterSeconds } = await sendOnce(request, signal);
    if (status === 200) return responseBody;
    if (!RETRIED_CODES.includes(responseBody?.code) || performance.now() > deadline) {
      throw new ApiError(status, responseBody ?? {});
    }
    // Without jitter, clients that were refused together would all retry together.
    const jitterSeconds = Math.random() / 2;
    await sleep(1000 * (retryAfterSeconds + jitterSeconds), signal);
  }
}

/**
 * Returns the call, which is the request together with its result, and adds it to `latestCalls`.
 */
async function sendOnce(request, signal) {
  const call = { ...request, status: 0 };
  const startedAt = performance.now();
  try {
    const response = await fetch(call.path, {
      method: call.method,
      headers: call.body && { "Content-Type": "application/json" },
      body: JSON.stringify(call.body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    const [mediaType] = (response.headers.get("Content-Type") ?? "").split(";");
    call.responseBody = await (mediaType.endsWith("json") ? response.json() : response.text());
    // A network that wants a login answers every request with its own page.
    const isFromElsewhere = response.ok && !MEDIA_TYPES_OF_ANSWERS.includes(mediaType);
    call.status = isFromElsewhere ? 0 : response.status;
    call.retryAfterSeconds = Number(response.headers.get("Retry-After")) || 1;
    call.milliseconds = Math.round(performance.now() - startedAt);
  } catch {
    // The status stays 0, which tells the caller that the server did not respond.
  }
  signal.throwIfAborted();
  latestCalls.delete(call.path); // A Map keeps insertion order, and this call must come last.
  latestCalls.set(call.path, call);
  return call;
}
