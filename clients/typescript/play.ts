// Hosts both games to the end with the referee. Usage: npm start -- http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
type Problem = Schemas["Problem"];
type NekonokoMessage = Schemas["NekonokoMessage"];
type DetectiveMessage = Schemas["DetectiveMessage"];

const NEKONOKO = "/v1/games/nekonoko";
const DETECTIVE = "/v1/games/four-corner-detective";

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

/** Returns the answer to a call, or throws if the server refused the call. */
async function answerTo<Answer>(
  call: Promise<{ data?: Answer; error?: Problem }>,
): Promise<Answer> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** This player picks a flower if possible, and otherwise makes the first legal move. */
function nekonokoAction({ ticket, legal_moves }: NekonokoMessage): Schemas["NekonokoAction"] {
  return { ticket, move: legal_moves.find(({ effect }) => effect === "pick") ?? legal_moves[0] };
}

/** This player touches the card three times and then always guesses 3458. */
function detectiveAction({ ticket, feeling }: DetectiveMessage): Schemas["DetectiveAction"] {
  if (feeling && feeling.touches < 3) return { ticket, touch: true };
  return { ticket, move: { guess: "3458" } };
}

// In both games, one person in seat 0 plays against bots. A real host would store each record,
// send each message that is not null to its seat, and wait for an action to come back.

async function hostNekonoko(): Promise<NekonokoMessage> {
  const seats = [{ name: "Aiko" }, { level: 1 }, { level: 3 }];
  let ruling = await answerTo(api.POST(`${NEKONOKO}/referee/start`, { body: { seats } }));
  for (;;) {
    const [message] = ruling.seats;
    if (!message) throw new Error("a player's own action always changes their message");
    if (message.result) return message;
    const body = { record: ruling.record, seat: 0, action: nekonokoAction(message) };
    ruling = await answerTo(api.POST(`${NEKONOKO}/referee/act`, { body }));
  }
}

async function hostDetective(): Promise<DetectiveMessage> {
  const seats = [{ name: "Aiko" }, { level: 2 }];
  let ruling = await answerTo(api.POST(`${DETECTIVE}/referee/start`, { body: { seats } }));
  for (;;) {
    const [message] = ruling.seats;
    if (!message) throw new Error("a player's own action always changes their message");
    if (message.result) return message;
    const body = { record: ruling.record, seat: 0, action: detectiveAction(message) };
    ruling = await answerTo(api.POST(`${DETECTIVE}/referee/act`, { body }));
  }
}

function printResult(game: string, { score, result }: NekonokoMessage | DetectiveMessage): void {
  const totals = score?.players.map(({ total }) => total).join(", ");
  console.log(`${game}: totals ${totals}; won by seat ${result?.winners.join(" and ")}`);
}

printResult("Nekonoko", await hostNekonoko());
printResult("Detective", await hostDetective());
