// What survives a reload. Storage may be missing, full, corrupt or from another release.

const KEY = "hanakado";
const FORMAT = 1;

const stored = load();
const parts = {};
const makers = {};

function load() {
  try {
    const all = JSON.parse(localStorage.getItem(KEY));
    return all.format === FORMAT ? all : {};
  } catch {
    return {};
  }
}

/** An object to change in place: what `fresh` makes, with each stored field of the same type. */
export function remember(name, fresh) {
  makers[name] = fresh;
  const part = (parts[name] = fresh());
  for (const field of Object.keys(part)) {
    const value = stored[name]?.[field];
    if (typeof value === typeof part[field]) part[field] = value;
  }
  return part;
}

export function forget(name) {
  Object.assign(parts[name], makers[name]());
}

export function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...parts }));
  } catch {
    // The page still works, until it is reloaded.
  }
}
