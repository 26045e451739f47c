// What the API says about the games, so that the page need not know it.

import { get, operations } from "./api.js";
import { keepArtwork } from "./picture.js";

export const nekonoko = { id: "nekonoko", schema: "NekonokoRules" };
export const detective = { id: "four-corner-detective", schema: "DetectiveRules" };

for (const game of [nekonoko, detective]) game.call = operations(game.id);

export async function loadCatalog() {
  const [{ games }, spec] = await Promise.all([get("v1/games"), get("openapi.json")]);
  for (const game of [nekonoko, detective]) {
    Object.assign(
      game,
      games.find(({ id }) => id === game.id),
    );
    for (const [name, option] of Object.entries(game.rules)) {
      option.choices = spec.components.schemas[game.schema].properties[name].enum;
    }
  }
  detective.mostTouches = spec.components.schemas.DetectiveFeelRequest.properties.touches.maximum;
  await Promise.all([sampleNekonoko(), sampleDetective()]);
}

async function sampleNekonoko() {
  const { state } = await nekonoko.call("new", { players: nekonoko.min_players });
  nekonoko.colors = Object.keys(state.players[0].flowers);
  nekonoko.side = state.board.length;
  keepArtwork(await nekonoko.call("render", { state }));
}

async function sampleDetective() {
  const { state } = await detective.call("new", { players: detective.min_players });
  const { moves } = await detective.call("legal-moves", { state });
  detective.radii = [...new Set(moves.map(({ guess }) => guess[0]))];
}
