// Loads the parts of the app that were split from its main module. A part's files write their functions
// into the main module's table and their data into its memory, so they may arrive in any order.

/** Resolves once the part can be called, and rejects if one of its files did not arrive. */
type PartLoader = (part: string) => Promise<void>;

/** What a `#[lazy]` function imports: it expects the function at `callback` to be called with `data`. */
type LazyImport = (callback: number, data: number) => Promise<void>;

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

export function partLoader(filesByPart: Record<string, string[]>): PartLoader {
  const goneFromHost = new Set<string>();
  return async (part) => {
    // A newer build has probably replaced this one, and only a new page can run it.
    if (goneFromHost.has(part)) return new Promise(() => location.reload());
    const outcomes = await Promise.allSettled(filesByPart[part].map(link));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (!failure) return;
    console.warn(failure.reason);
    if (failure.reason instanceof HostError) goneFromHost.add(part);
    throw failure.reason;
  };
}

/** Leptos panics if this reports a failure, so the app calls a `#[lazy]` function only once its part is in. */
export function lazyImport(load: PartLoader, part: string): LazyImport {
  return async (callback, data) => {
    const [{ status }] = await Promise.allSettled([load(part)]);
    const table = (await mainModule).__indirect_function_table as WebAssembly.Table;
    table.get(callback)(data, status === "fulfilled");
  };
}
