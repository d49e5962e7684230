// The address bar, and the links of the pages that this tab has shown. A reload keeps both.
import { valueOf, viewer } from "./values.js";

const HOME = "start";
const MEMORY = "pac-lab.tab";
const CARRIED = ["class_size"]; // from page to page

// `embed` and `embed_options` are Streamlit's, and no part of a scene. It looks for them in the address.
const isEmbedding = (parameter) => /^embed(_options)?(=|$)/i.test(parameter);
const parametersInAddress = () => location.search.slice(1).split("&");
const EMBEDDING = parametersInAddress().filter(isEmbedding);

function searchFor(query) {
  const search = [query, ...EMBEDDING].filter(Boolean).join("&");
  return search && `?${search}`;
}

const memory = { pages: {}, slides: {}, carried: {}, ...recalled() };

function recalled() {
  try {
    // A link that is opened afresh starts a lecture afresh too.
    return { ...JSON.parse(sessionStorage.getItem(MEMORY)), ...(history.state?.kept ? {} : { slides: {} }) };
  } catch {
    return {}; // storage is blocked, so the memory ends with a reload
  }
}

function splitPath() {
  const [, before, last] = location.pathname.match(/^(.*)\/([^/]+)\/?$/) ?? [];
  return viewer.routes.includes(last) ? [before, last] : [location.pathname.replace(/\/$/, ""), HOME];
}

export const basePath = () => splitPath()[0];

// Community Cloud's frame has "/~/+" in its path, and the page around it does not.
export const appAddress = () => location.origin + basePath().replace(/\/~\/\+$/, "");

// What the address and its entry in the history ask for.
export function linkInAddress() {
  const kept = { ...memory.carried, ...history.state?.kept };
  const own = parametersInAddress().filter((each) => !isEmbedding(each));
  return { route: splitPath()[1], query: own.join("&"), kept };
}

export function queryOnScreen() {
  return new URLSearchParams(Object.keys(viewer.link).map((name) => [name, valueOf(name)])).toString();
}

// In place, so that a visit to a page is one entry in the history.
export function writeAddress(query) {
  const [search, { kept }] = [searchFor(query), viewer];
  if (search !== location.search || JSON.stringify(kept) !== JSON.stringify(history.state?.kept)) {
    history.replaceState({ ...history.state, kept }, "", location.pathname + search);
    tellOuterPage(search);
  }
  remember({ query: query && queryOnScreen(), kept });
}

// Community Cloud shows the app in a frame, and copies this message to its own address.
function tellOuterPage(queryParams) {
  parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams }, "*");
}

const slideOf = (query) =>
  ["slide", "lecture"].map((name) => new URLSearchParams(query).get(name) ?? "").join();

export function carryOn(edits) {
  for (const { setting } of edits) if (CARRIED.includes(setting)) memory.carried[setting] = valueOf(setting);
}

function remember(link) {
  if (viewer.link.slide !== "off") memory.slides[slideOf(link.query)] = link;
  else memory.slides = {}; // the lecture has ended
  const isOwnScene = viewer.link.slide === "off" && (viewer.link.class_view ?? "off") === "off";
  if (isOwnScene) memory.pages[viewer.route] = link;
  try {
    sessionStorage.setItem(MEMORY, JSON.stringify(memory));
  } catch {
    // See `recalled`.
  }
}

// A link with no parameters opens its page as it was left. Streamlit follows, as it does after Back.
export function goTo(route, query, { resumesSlide = false } = {}) {
  const earlier = query ? resumesSlide && memory.slides[slideOf(query)] : memory.pages[route];
  const parameters = new URLSearchParams(earlier ? earlier.query : query);
  if (earlier || resumesSlide) for (const name in memory.carried) parameters.delete(name);
  if (!query && viewer.link.present === "1") parameters.set("present", "1");
  else if (earlier && parameters.has("present")) parameters.set("present", viewer.link.present);
  const path = `${basePath()}/${route === HOME ? "" : route}`;
  const state = { kept: earlier?.kept ?? {} };
  history.pushState(state, "", path + searchFor(String(parameters)));
  // Within one page Streamlit need not follow, which saves it a rerun.
  dispatchEvent(route === viewer.route ? new Event("pac-address") : new PopStateEvent("popstate", { state }));
  if (route === viewer.route) tellOuterPage(location.search);
}
