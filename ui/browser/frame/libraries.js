// plotly.js and KaTeX, from static/. Each is fetched only once a page needs it.
import { basePath } from "../state/address.js";

const fetched = new Map();
let version;

// It makes each address the one that launcher/first_html.py preloads.
export const setLibraryVersion = (current) => (version = current);

// A preloaded script would run at once, and hold up the text. A hidden tab paints nothing.
const painted = () =>
  new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve))));

function fetchOnce(file) {
  const folder = document.body.dataset.libraries; // of an exported site
  const address = folder ? `${folder}/${file}` : `${basePath()}/app/static/${file}?v=${version}`;
  const add = (onload, onerror) => {
    const [tag, source] = file.endsWith(".css")
      ? ["link", { rel: "stylesheet", href: address }]
      : ["script", { src: address }];
    document.head.append(Object.assign(document.createElement(tag), source, { onload, onerror }));
  };
  // After a failure, the next need tries again.
  const loading = () =>
    painted()
      .then(() => new Promise(add))
      .catch(() => fetched.delete(file));
  return fetched.get(file) ?? fetched.set(file, loading()).get(file);
}

export const plotlyArrives = () => fetchOnce("plotly.min.js");

export async function typeset(root) {
  const untypeset = () => root.querySelectorAll("[data-latex]");
  if (!untypeset().length) return;
  if (!window.katex) await Promise.all(["katex.min.js", "katex.min.css"].map(fetchOnce));
  for (const formula of untypeset()) {
    const displayMode = formula.parentElement.matches("div");
    window.katex?.render(formula.textContent, formula, { displayMode, throwOnError: false, strict: false });
    delete formula.dataset.latex;
  }
}
