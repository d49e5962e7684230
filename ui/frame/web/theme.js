// Tells the style sheets which theme is in use. A viewer can choose one that is not the system's.

export function followTheme() {
  const app = document.querySelector(".stApp");
  const update = () => (document.documentElement.dataset.theme = getComputedStyle(app).colorScheme);
  new MutationObserver(update).observe(app, { attributeFilter: ["class"] });
  update();
}
