// Measures what shares the first screen with the charts. The style sheets give them the rest.

const CHARTS =
  '[data-key="stage"], [data-key="body"] > .pac-columns:not([data-key="step"]) [data-part="chart"]';
const FURTHER_READING = '.details, [data-key="theorem"]';

export function fitToScreen(page) {
  page.resizes ??= new ResizeObserver(() => requestAnimationFrame(() => measure(page)));
  page.resizes.observe(page);
  measure(page);
}

function measure(page) {
  const charts = page.querySelector(CHARTS);
  if (!charts) return;
  const above = charts.getBoundingClientRect().top - page.getBoundingClientRect().top;
  const columns = charts.closest(".pac-columns");
  const around = above + (columns ? heightOfResultsBelow(columns) : 0);
  page.style.setProperty("--around-charts", `${Math.round(around)}px`);
}

function heightOfResultsBelow(columns) {
  let last = columns;
  for (let block = columns; block && !block.matches(FURTHER_READING); block = block.nextElementSibling) {
    if (block.matches("[data-result], :has([data-result])")) last = block;
  }
  return last.getBoundingClientRect().bottom - columns.getBoundingClientRect().bottom;
}
