// What the API says about the games, so that the page need not know it.

import { get, post } from "../base/api.js";
import { ownersRules } from "./rules.js";

const games = [];

/**
 * A game, from what only the page can say of it:
 *   id, short      its names in the API and in notation
 *   schema         the name of its rules in the OpenAPI description
 *   seats          `name`, `icon` and `heading` of a seat
 *   explain(line, seat)  a line of a score's details, in words
 *   hasSecrets(state)    whether it holds what a player must not know
 *   learn(schemas) fetches and gives whatever else its screens need
 */
export function defineGame(game) {
  game.call = (operation, body) => post(`v1/games/${game.id}/${operation}`, body);
  game.ownersRules = ownersRules(game.short);
  games.push(game);
  return game;
}

export async function loadCatalog() {
  const [listed, { components }] = await Promise.all([get("v1/games"), get("openapi.json")]);
  const { schemas } = components;
  const load = async (game) => {
    Object.assign(
      game,
      listed.games.find(({ id }) => id === game.id),
    );
    for (const [name, option] of Object.entries(game.rules)) {
      const schema = schemas[game.schema].properties[name];
      option.choices = schema.type === "boolean" ? [true, false] : schema.enum;
      option.most = (schema.items ?? schema).maximum;
      option.part = schema["x-part"];
      option.idle = schema["x-idle"] ?? [];
    }
    Object.assign(game, await game.learn(schemas));
  };
  await Promise.all(games.map(load));
}
