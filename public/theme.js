// Blocks the first paint, so that neither the wrong theme nor the wrong puzzle flashes by.
try {
  const html = document.documentElement;
  html.toggleAttribute("data-resuming", localStorage.getItem("calcudoku.current") !== null);
  const { theme } = JSON.parse(localStorage.getItem("calcudoku.settings") ?? "{}");
  if (theme === "light" || theme === "dark") html.dataset.theme = theme;
} catch {
  // Storage is blocked or the settings are damaged: follow the system.
}
