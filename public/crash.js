// What the player sees if the app panics. It is not in Rust, because a release's panic is a bare trap.
{
  const MESSAGE = `<h2>Something broke</h2>
    <p role="alert">Freeplay has hit a bug. What was saved is safe, and a reload brings it back.</p>
    <button class="button primary">Reload</button>`;

  /** @param {unknown} error */
  const showIfTrap = (error) => {
    if (!(error instanceof WebAssembly.RuntimeError) || document.querySelector(".crash")) return;
    const dialog = document.createElement("dialog");
    dialog.className = "sheet crash";
    dialog.setAttribute("aria-label", "Something broke");
    dialog.innerHTML = MESSAGE;
    dialog.querySelector("button")?.addEventListener("click", () => location.reload());
    document.body.append(dialog);
    dialog.showModal();
  };
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
}
