// Loads what the API says about each game, so that the page does not have to repeat it.

import { get, post } from "../base/api.js";
import { createRulesRecord } from "./rules.js";

const gameTypes = [];

/**
 * Registers a game type, such as Nekonoko, and returns it. The caller provides these members:
 *   id                 The game's name in the API.
 *   shortName          Its name in notation, in the address and in storage keys.
 *   rulesSchema        The name of the schema of its rules in the OpenAPI description.
 *   seatLabels         The functions `name`, `icon` and `heading`, which each take a seat.
 *   describeScoreLine(line, seat, score)  Builds the nodes for one line of a score's `details`.
 *   hasSecrets(state)  Returns whether the state holds something that a player must not see.
 *   loadFacts(schemas) Fetches anything else that its screens need, as members to add.
 *
 * This function adds two members, and `loadCatalog` later adds the game's entry in `GET /v1/games`:
 *   call(operation, body)  Posts to one of the game's operations, and returns the response's body.
 *   rulesRecord            The record of the rules that the user has set.
 */
export function defineGameType(gameType) {
  gameType.call = (operation, body) => post(`v1/games/${gameType.id}/${operation}`, body);
  gameType.rulesRecord = createRulesRecord(gameType.shortName);
  gameTypes.push(gameType);
  return gameType;
}

/** Fetches the API's description of every registered game type, and adds it to that game type. */
export async function loadCatalog() {
  const [listing, openapi] = await Promise.all([get("v1/games"), get("openapi.json")]);
  const { schemas } = openapi.components;
  await Promise.all(gameTypes.map((gameType) => loadGameType(gameType, listing, schemas)));
}

async function loadGameType(gameType, listing, schemas) {
  const listed = listing.games.find(({ id }) => id === gameType.id);
  Object.assign(gameType, listed);
  for (const [name, option] of Object.entries(gameType.rules)) {
    const schema = schemas[gameType.rulesSchema].properties[name];
    option.choices = schema.type === "boolean" ? [true, false] : schema.enum;
    option.max = (schema.items ?? schema).maximum;
    option.scorePart = schema["x-part"]; // The part of the score that the option affects, if any.
    option.unusedWhen = schema["x-idle"] ?? []; // The conditions under which it has no effect.
  }
  Object.assign(gameType, await gameType.loadFacts(schemas));
}
