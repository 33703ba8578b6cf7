// Serves a built site on 127.0.0.1 until it is interrupted.
import { serve } from "../end2end/support/server.js";

// Saves belong to an origin, so the port stays the same from run to run. It is not Trunk's or another
// common one, where the service worker would go on answering for whatever is served there next.
const USUAL_PORT = 4747;

const folder = process.argv[2];
const chosen = process.env.PORT;
try {
  const { url } = chosen
    ? await serve({ folder, port: Number(chosen) })
    : await serve({ folder, port: USUAL_PORT }).catch(() => serve({ folder }));
  console.log(`Freeplay is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: cannot serve on port ${chosen}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
