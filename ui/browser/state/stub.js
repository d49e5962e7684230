// Hands an element's data to the function of its name in main.js, once that has arrived.
export default async function render(component) {
  if (!window.pacLab) await new Promise((go) => addEventListener("pac-lab", go, { once: true }));
  return window.pacLab[component.name](component);
}
