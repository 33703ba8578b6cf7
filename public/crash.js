// What the player sees if the app crashes. It is not in Rust, which cannot be relied on after a panic.
{
  const CONTENTS = `<h2>Something broke</h2>
    <p role="alert">Freeplay has hit a bug. What was saved is safe, and a reload brings it back.</p>
    <p>For a bug report: <samp></samp></p>
    <button class="button primary">Reload</button>`;

  /** @param {string} cause */
  const show = (cause) => {
    // The first cause is the real one, and any other follows from it.
    if (document.querySelector(".crash")) return;
    const dialog = document.createElement("dialog");
    dialog.className = "sheet crash";
    dialog.setAttribute("aria-label", "Something broke");
    dialog.innerHTML = CONTENTS;
    dialog.querySelector("samp")?.append(cause);
    dialog.querySelector("button")?.addEventListener("click", () => location.reload());
    document.body.append(dialog);
    dialog.showModal();
  };

  /**
   * Running out of memory, for one, traps with no panic.
   * @param {unknown} error
   */
  const showIfTrap = (error) => {
    if (error instanceof WebAssembly.RuntimeError) show(String(error));
  };

  addEventListener("freeplay:panic", (event) => show(/** @type {CustomEvent<string>} */ (event).detail));
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
}
