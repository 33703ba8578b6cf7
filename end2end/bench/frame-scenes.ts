// The busiest scene of each real-time game, as inputs by tick.
import { readFileSync } from "node:fs";
import { recording, timedInputs, type TimedInput } from "../support/runs";
import { KEYS } from "../support/tetris";

export type Scene = {
  /** Space starts it. */
  address: string;
  /** Each is a key's `code`, or a number: the mouse's x in a field 416 wide. */
  inputs: TimedInput[];
  /** The frames between these ticks are measured, and the game must still be going at the end. */
  from: number;
  to: number;
  /** Whether it is played in a desktop's window, and not an upright one. */
  isWide?: boolean;
  /** Whether it is played once beforehand, and then against the ghost of that run. */
  hasGhost?: boolean;
};

/** `keys` in turn, one every `gap` ticks. */
export function repeated(keys: string[], gap: number, from: number, to: number): TimedInput[] {
  const length = Math.floor((to - from) / gap);
  return Array.from({ length }, (_, index) => ({ tick: from + index * gap, input: keys[index % keys.length] }));
}

function spelled(moves: string, spell: (input: string) => string): TimedInput[] {
  return timedInputs(moves).map(({ tick, input }) => ({ tick, input: spell(input) }));
}

const movesIn = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8").trim().replace(/\s+/g, " ");

/** The test bot on the fullest wall. Of 1500 seeds, this one shows the most balls times bricks. */
const MULTI_BALL =
  "88:148 8:88 8:69 152:106 200:166 8:226 8:286 8:315 192:255 8:195 8:135 8:75 8:70 160:130 8:190 8:250 8:310 " +
  "8:348 64:288 8:228 8:176 64:236 8:260 72:200 8:176 32:236 56:296 8:356 8:378 64:318 8:258 8:198 8:138 8:78 " +
  "8:74 64:101 8:106 16:166 8:226 8:286 8:346 8:354 88:294 8:234 8:174 8:234 8:174 8:114 8:54 8:46 64:38 40:56 " +
  "112:116 8:176 8:236 8:244 8:257 56:197 8:137 8:81 8:74 120:85 24:145 8:205 8:265 8:309 8:305 8:247 32:187 " +
  "8:151 24:211 8:271 8:286 120:226 8:206 48:266 8:326 8:266 8:206";

/** A bot that heads for the food until the snake is 120 long. */
const LONG_SNAKE = movesIn("snake-run.txt");
const PORTAL_MAZE = recording("snake-portal-maze");
const ENDLESS_WALLS = spelled(recording("brick-breaker-endless").moves, (input) => (input === "s" ? "Space" : input));
const ARROWS: Record<string, string> = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

const HOLES = [..."QWEASDZXC"].map((letter) => `Key${letter}`);
const ENDLESS_MOLES = spelled(recording("whack-a-mole-endless").moves, (hole) => HOLES[Number(hole) - 1]);

const tetrisPresses = (moves: string) => spelled(moves, (input) => KEYS[input]).filter(({ input }) => input);
const afterCountdown = (moves: string) => tetrisPresses(moves).map(({ tick, input }) => ({ tick: tick + 180, input }));
const TETRIS_PRESSES = tetrisPresses(recording("tetris").moves);
const DIG_PRESSES = afterCountdown(recording("tetris-dig").moves);
/** The fastest bot on both sides, from `engines tetris match --inputs`. */
const VERSUS = { address: "tetris/?seed=0&mode=versus&bot=fast", inputs: afterCountdown(movesIn("versus-run.txt")), from: 1300, to: 3100 };

const SNAKE = { address: "snake/?seed=73&edges=wrap", inputs: spelled(LONG_SNAKE, (turn) => ARROWS[turn]), from: 14_620, to: 16_420 };
/** Five pieces a second on a high stack, which goes four lines at a time. */
const MARATHON = { address: "tetris/?seed=5", inputs: TETRIS_PRESSES, from: 500, to: 2100 };

export const SCENES: Scene[] = [
  SNAKE,
  { ...SNAKE, hasGhost: true },
  // Five pairs of portals among stones, with an apple eaten about four times a second.
  { address: `snake/?seed=${PORTAL_MAZE.seed}&${new URLSearchParams(PORTAL_MAZE.options)}`, inputs: spelled(PORTAL_MAZE.moves, (turn) => ARROWS[turn]), from: 440, to: 2240 },
  { address: "brick-breaker/?seed=616&level=15", inputs: timedInputs(MULTI_BALL), from: 600, to: 2400 },
  { address: "brick-breaker/?seed=5&order=endless", inputs: ENDLESS_WALLS, from: 3600, to: 5400 },
  { address: "flappy-bird/?seed=11", inputs: spelled(recording("flappy-bird").moves, () => "Space"), from: 400, to: 2200 },
  // The last stage, with twelve swings a second.
  { address: "whack-a-mole/?seed=11", inputs: repeated(HOLES, 10, 5300, 7190), from: 5390, to: 7190 },
  { address: "whack-a-mole/?seed=1&mode=endless", inputs: ENDLESS_MOLES, from: 7000, to: 8800 },
  MARATHON,
  { ...MARATHON, hasGhost: true },
  { address: "tetris/?seed=5&mode=zen", inputs: TETRIS_PRESSES, from: 500, to: 2100 },
  { address: "tetris/?seed=2&mode=dig", inputs: DIG_PRESSES, from: 200, to: 1800 },
  VERSUS,
  { ...VERSUS, isWide: true },
];
