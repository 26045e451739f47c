// The page's only way to the server. It keeps each operation's latest call for the inspector.

const SLOW_MS = 1000;
const TIMEOUT_MS = 20_000;
const PATIENCE_MS = 60_000; // with a server that is full

export const calls = new Map();
export const server = { slowCalls: 0, onSlow() {} };
let current = new AbortController();

/** A refusal with its RFC 9457 problem or, with status 0, no answer at all. */
export class ApiError extends Error {
  constructor(status, problem = {}) {
    super(problem.detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = problem.code;
    this.faults = problem.errors ?? [];
  }
}

/** Whether what was sent is at fault, and not the server or the network. */
export const isRefusal = (error) => [400, 413, 422].includes(error.status);

/** Drops every call and pause under way. Gives the signal that the next cancellation aborts. */
export function cancelCalls() {
  current.abort();
  current = new AbortController();
  return current.signal;
}

export async function pause(milliseconds, signal = current.signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

export const get = (path) => send({ method: "GET", path });

export const post = (path, body) => send({ method: "POST", path, body });

async function send(request) {
  const { signal } = current;
  const deadline = performance.now() + PATIENCE_MS;
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    server.slowCalls += 1;
    server.onSlow();
  }, SLOW_MS);
  try {
    for (;;) {
      const { status, answer, retryAfter } = await attempt(request, signal);
      if (status === 200) return answer;
      const isFull = ["overloaded", "rate_limited"].includes(answer?.code);
      if (!isFull || performance.now() > deadline) throw new ApiError(status, answer ?? {});
      // Unevenly, or a crowd that was turned away together would come back together.
      await pause(1000 * (retryAfter + Math.random() / 2), signal);
    }
  } finally {
    clearTimeout(timer);
    if (isSlow) server.slowCalls -= 1;
  }
}

async function attempt(request, signal) {
  const call = { ...request, status: 0 };
  const started = performance.now();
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
    call.retryAfter = Number(response.headers.get("Retry-After")) || 1;
    call.milliseconds = Math.round(performance.now() - started);
  } catch {
    // Status 0 says it.
  }
  signal.throwIfAborted();
  calls.delete(call.path); // so that it comes last
  calls.set(call.path, call);
  return call;
}
