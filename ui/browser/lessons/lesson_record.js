// A student's progress in the lessons, in localStorage. Each step has a key of its own, so two tabs
// never overwrite each other. Its value is { seen: time, choice: the first option chosen, if any }.

const STEP_PREFIX = "pac-lab.lessons.v1.";

const unsavedSteps = new Map(); // while storage is blocked, progress lasts until a reload

export function recordOf(lesson, step) {
  const key = `${STEP_PREFIX}${lesson}/${step}`;
  try {
    const record = unsavedSteps.get(key) ?? JSON.parse(localStorage.getItem(key));
    return Number.isFinite(record.seen) ? record : null;
  } catch {
    return null; // absent, damaged or blocked
  }
}

export const hasUnsavedSteps = () => unsavedSteps.size > 0;

export function recordStep(lesson, step, more = {}) {
  store(lesson, step, { ...more, ...recordOf(lesson, step), seen: Date.now() });
}

// A record from another device.
export function mergeStep(lesson, step, { seen, choice }) {
  const own = recordOf(lesson, step);
  const first = own?.choice ?? choice;
  store(lesson, step, {
    ...(first === undefined ? {} : { choice: first }),
    seen: Math.max(seen, own?.seen ?? 0),
  });
}

function store(lesson, step, record) {
  const key = `${STEP_PREFIX}${lesson}/${step}`;
  try {
    localStorage.setItem(key, JSON.stringify(record));
    unsavedSteps.delete(key);
  } catch {
    unsavedSteps.set(key, record);
  }
}
