// Loads the parts of the app that were split from its main module. A part's files write their functions
// into the main module's table and their data into its memory, so they may arrive in any order.

/** How `wasm_split` calls a loader: it expects the function at `callback` to be called with `data`. */
type Loader = (callback: number, data: number) => Promise<void>;

export let connectParts: (main: WebAssembly.Exports) => void;
const mainModule = new Promise<WebAssembly.Exports>((resolve) => (connectParts = resolve));

/** Remembers each file's success, but not its failure, so that a retry starts afresh. */
function oncePerFile<T>(job: (file: string) => Promise<T>): (file: string) => Promise<T> {
  const started = new Map<string, Promise<T>>();
  return (file) => {
    let result = started.get(file);
    if (!result) {
      result = job(file);
      started.set(file, result);
      result.catch(() => started.delete(file));
    }
    return result;
  };
}

/** The host answered, but not with the file. */
class HostError extends Error {}

export const compile = oncePerFile(async (file) => {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new HostError(`${response.url} answered ${response.status}`);
  // Not streamed, which would need the host to know wasm's media type.
  return WebAssembly.compile(await response.arrayBuffer());
});

const link = oncePerFile(async (file) => WebAssembly.instantiate(await compile(file), { main: await mainModule }));

export function loader(files: string[]): Loader {
  let hasLeftHost = false;
  return async (callback, data) => {
    // A newer build has probably replaced this one, and only a new page can run it.
    if (hasLeftHost) return location.reload();
    const outcomes = await Promise.allSettled(files.map(link));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) console.warn(failure.reason);
    hasLeftHost = failure?.reason instanceof HostError;
    const table = (await mainModule).__indirect_function_table as WebAssembly.Table;
    table.get(callback)(data, !failure);
  };
}
