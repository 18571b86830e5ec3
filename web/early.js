/** Runs before the first paint, so that a chosen theme does not flash. lib/options.js takes over from here. */

try {
  const { theme, skin } = JSON.parse(localStorage.getItem("sweeproom.options") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, skin });
} catch {
  // Storage is blocked, so nothing was chosen.
}
