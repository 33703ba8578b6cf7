import { readdirSync } from "node:fs";
import type { Player } from "./player";

const ids = readdirSync(new URL(".", import.meta.url))
  .map((file) => file.replace(/\.ts$/, ""))
  .filter((name) => !["index", "player"].includes(name));

/** Every game with its player. A test checks that this is the hub's whole shelf. */
export const GAMES: (Player & { id: string })[] = await Promise.all(
  ids.map(async (id) => ({ id, ...((await import(`./${id}.ts`)) as { default: Player }).default })),
);

/** Those that have a review. */
export const COACHED = GAMES.filter(({ id, realTime }) => !realTime && id !== "hangman");
