// Loads what the API says about each game, so that the page does not have to repeat it.

import { get, post } from "../base/api.js";
import { LANGUAGES, t } from "../base/i18n.js";
import { integersOf } from "../base/values.js";
import { createRulesRecord } from "./rules.js";

const gameTypes = [];

/**
 * Registers a game type, such as Nekonoko, and returns it. The caller provides these members:
 *   id                   The game's name in the API.
 *   shortName            Its name in notation, in the address and in storage keys.
 *   schemaPrefix         How the names of its schemas start in the OpenAPI description.
 *   provisionalPart      Optional. The part of a score that can still be lost before the end.
 *   defaultName(seat)    Returns the name of a seat whose player has not typed one.
 *   seatIcon(seat)       Builds a seat's icon.
 *   illustrate(lines, seat)  Optional. Builds a small picture for lines of a score's `details`.
 *   controlsHelp()       Returns the paragraph that says how the game is played on this page.
 *   hasSecrets(state)    Returns whether the state holds something that a player must not see.
 *   loadFacts(fieldsOf)  Fetches anything else that its screens need, as members to add. A call
 *                        such as `fieldsOf("Sheet")` returns the fields of one of its schemas.
 *
 * `loadCatalog` later adds the game's entry in `GET /v1/games`. This function adds these members:
 *   call(operation, body)  Posts to one of the game's operations, and returns the response's body.
 *   word(key)              Returns the engine's word for a code, in the page's language.
 *   describe(option)       Returns the engine's description of one of the `relevantOptions`.
 *   rulesRecord            The record of the rules that the user has set.
 */
export function defineGameType(gameType) {
  gameType.call = (operation, body) => post(`v1/games/${gameType.id}/${operation}`, body);
  gameType.word = (key) => gameType.wordsByLanguage[t.lang].guessed[key] ?? key;
  gameType.describe = ({ name, isConfirmed }) =>
    gameType.wordsByLanguage[t.lang][isConfirmed ? "confirmed" : "guessed"][`description.${name}`];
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
  const fieldsOf = (name) => schemas[gameType.schemaPrefix + name].properties;
  for (const [name, option] of Object.entries(gameType.rules)) {
    const schema = fieldsOf("Rules")[name];
    option.choices = schema.type === "boolean" ? [true, false] : schema.enum;
    option.max = (schema.items ?? schema).maximum;
    option.scorePart = schema["x-part"]; // The part of the score that the option affects, if any.
    option.unusedWhen = schema["x-idle"] ?? []; // The conditions under which it has no effect.
    option.isSorted = schema["x-largest-first"] ?? false; // Whether the server sorts its values.
  }
  gameType.levels = integersOf(schemas.RefereeSeat.properties.level); // Those of its bots.
  gameType.maxNameLength = fieldsOf("Sheet").names.items.maxLength;
  const [facts, words] = await Promise.all([gameType.loadFacts(fieldsOf), loadWords(gameType)]);
  Object.assign(gameType, facts, { wordsByLanguage: words });
}

/**
 * Fetches the words of every language, as they are before and after the options are confirmed. So
 * the forms can change in an outage too.
 */
async function loadWords(gameType) {
  async function languageAndWords(language) {
    const explain = (confirmed) => gameType.call("explain", { language, confirmed });
    const [before, after] = await Promise.all([explain([]), explain(Object.keys(gameType.rules))]);
    return [language, { guessed: before.words, confirmed: after.words }];
  }
  return Object.fromEntries(await Promise.all(LANGUAGES.map(languageAndWords)));
}
