export function button(label: string, act: () => void): HTMLButtonElement {
  const element = document.createElement("button");
  element.type = "button";
  element.className = "button";
  element.textContent = label;
  element.onclick = act;
  return element;
}

export function paragraph(text: string): HTMLParagraphElement {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}

const BRIEF_MS = 2500;

/** Puts a notice about the app itself among the app's own. One without buttons goes by itself. */
export function showToast(text: string, ...buttons: HTMLButtonElement[]): void {
  hideToast();
  const toast = document.createElement("div");
  toast.className = "notice site-toast";
  toast.setAttribute("role", "status");
  toast.append(paragraph(text), ...buttons);
  buttons[0]?.classList.add("primary");
  document.querySelector(".notices")?.append(toast);
  if (buttons.length === 0) setTimeout(() => toast.remove(), BRIEF_MS);
}

export function hideToast(): void {
  document.querySelector(".site-toast")?.remove();
}
