// Replaces each table by its entry for one position of the sliders. ui/charts/lookup.py makes them.

export function lookUp(data, at) {
  if (data === null || typeof data !== "object") return data;
  if (Array.isArray(data)) return data.map((item) => lookUp(item, at));
  if ("$by" in data) {
    const stop = at[data.$by];
    const entry = data.from ? data.from.findLastIndex((first) => first <= stop) : stop;
    return lookUp(data.entries[Math.min(entry, data.entries.length - 1)], at);
  }
  if ("$join" in data) return lookUp(data.$join, at).join("");
  if ("$pick" in data) {
    const values = lookUp(data.$pick, at);
    const indexes = [...new Set(lookUp(data.indexes, at).flat())].sort((a, b) => a - b);
    return indexes.flatMap((index) => values[index]);
  }
  if ("$before" in data) {
    const isBefore = (end) => at[data.$before] < end;
    return data.ends.flatMap((end, index) => (isBefore(end) !== data.otherwise ? [index] : []));
  }
  const plain = {};
  for (const key in data) plain[key] = lookUp(data[key], at);
  return plain;
}

// Its traces come out as one list, without those that are hidden.
export function lookUpPicture(picture, at) {
  const shown = lookUp(picture, at);
  shown.figure.data = shown.figure.data.flat(Infinity).filter(Boolean);
  return shown;
}

// A picture's own variables follow from the sliders, unless they are held.
export function withVariables(picture, sliders, held = {}) {
  const at = { ...sliders };
  for (const [name, table] of Object.entries(picture.variables)) {
    at[name] = name !== "frame" && name in held ? held[name] : lookUp(table, at);
  }
  return at;
}
