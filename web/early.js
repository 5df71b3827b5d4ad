// Inlined in index.html, so that the first paint already has the layout and colours that the Go program will give it.
/// <reference lib="dom" />

globalThis.showFailure = (text) => {
  const message = document.getElementById("boot") ?? document.body.appendChild(document.createElement("p"));
  message.className = "boot-message";
  message.setAttribute("role", "alert");
  message.textContent = text;
};

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    showFailure("Lifeboat could not be downloaded. Check your connection and reload the page.");
  },
  true,
);

function wantsLightTheme() {
  try {
    const { theme } = JSON.parse(localStorage["lifeboat.settings"]);
    return theme === "light" || (theme === "system" && matchMedia("(prefers-color-scheme: light)").matches);
  } catch {
    return false; // Nothing is stored, or storage is blocked.
  }
}

{
  const html = document.documentElement;
  // The style sheet, page.js and the Go program know an embedded player by this class.
  const player = html.classList.toggle("embed", location.hash.split(/[#&]/).includes("embed=1"));
  html.classList.toggle("light", !player && wantsLightTheme());
  // A link or a return visit brings a world of its own.
  html.classList.toggle("first-visit", !location.hash && !navigator.serviceWorker?.controller);
  if (getComputedStyle(html).getPropertyValue("--compact")) {
    const compact = /** @type {HTMLTemplateElement} */ (document.getElementById("compact-layout"));
    document.body.firstElementChild?.replaceWith(compact.content);
  }
}
