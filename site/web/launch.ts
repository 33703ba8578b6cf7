// Inlined into every page, so that it can still speak when no other file arrives.

function explain(message: string, canRetry: boolean): void {
  const panel = document.createElement("div");
  panel.className = "panel trouble site-failure";
  panel.setAttribute("role", "alert");
  panel.appendChild(document.createElement("p")).textContent = message;
  if (canRetry) {
    const retry = panel.appendChild(document.createElement("button"));
    retry.textContent = "Retry";
    retry.className = "button primary";
    retry.onclick = () => location.reload();
  }
  document.body.append(panel);
}

// Safari ignores these links, and a game's worker would start two round trips late.
for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=prefetch]")) {
  if (!link.relList.supports("prefetch")) fetch(link.href).then((response) => response.blob(), console.warn);
}

const app = document.querySelector<HTMLLinkElement>("link[rel=modulepreload]");
if (typeof WebAssembly !== "object") {
  explain("These games need WebAssembly, which this browser lacks or has switched off.", false);
} else if (app) {
  import(app.href)
    .then(({ start }) => start())
    .catch((error: unknown) => {
      // A panic at start-up is for public/crash.js to show.
      if (error instanceof WebAssembly.RuntimeError) throw error;
      console.error(error);
      const cause =
        error instanceof WebAssembly.CompileError
          ? "This browser could not run the games. It may need an update."
          : "The game could not be loaded. Check your connection.";
      explain(cause, true);
    });
}

export {};
