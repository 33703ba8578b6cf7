// Runs in the page. It owns the clock and the frames, so that a scene is the same game at any CPU speed.
import type { TimedInput } from "../support/runs";

export type FrameDriver = {
  /** Starts a game, whose inputs are then given as their ticks come. */
  start(inputs: TimedInput[]): void;
  /** In the browser's next real frame, runs `count` of the game's frames, `ticks` apart, with their inputs. */
  frames(count: number, ticks: number): Promise<void>;
  /** Everything that the page's wasm modules have claimed. */
  wasmBytes(): number;
};

declare global {
  interface Window {
    frameDriver: FrameDriver;
  }
}

export function installFrameDriver(): void {
  const TICK_MS = 1000 / 120;
  const realFrame = window.requestAnimationFrame.bind(window);
  const requests = new Map<number, FrameRequestCallback>();
  const memories = new Set<WebAssembly.Memory>();
  let [now, startedAt, tick, lastRequest] = [0, 0, 0, 0];
  let coming: TimedInput[] = [];

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (requests.set(++lastRequest, callback), lastRequest);
  window.cancelAnimationFrame = (request) => requests.delete(request);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    for (const item of Object.values(made.instance.exports)) if (item instanceof WebAssembly.Memory) memories.add(item);
    return made;
  };

  function give(input: string): void {
    const field = document.querySelector("canvas.field")!;
    if (Number.isNaN(Number(input))) {
      const key = { code: input, key: input === "Space" ? " " : input.replace("Key", ""), bubbles: true };
      for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, key));
    } else {
      const { left, bottom } = field.getBoundingClientRect();
      const clientX = Math.round(left + field.clientLeft + (Number(input) * field.clientWidth) / 416);
      field.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY: bottom, pointerType: "mouse", bubbles: true }));
    }
  }

  function frame(ticks: number): void {
    tick += ticks;
    while (coming.length > 0 && coming[0].tick <= tick) {
      now = startedAt + (coming[0].tick + 0.5) * TICK_MS;
      give(coming.shift()!.input);
    }
    now = startedAt + (tick + 0.5) * TICK_MS;
    const due = [...requests.values()];
    requests.clear();
    for (const callback of due) callback(now);
  }

  window.frameDriver = {
    start(inputs) {
      [startedAt, tick, coming] = [now, 0, inputs.filter((input) => input.tick > 0)];
      give("Space");
    },
    async frames(count, ticks) {
      await new Promise(realFrame);
      for (let done = 0; done < count; done++) frame(ticks);
    },
    wasmBytes: () => [...memories].reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
  };
}
