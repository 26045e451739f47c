// Copies text to the clipboard.

/**
 * Copies `text`, and returns whether that worked. A page that is served over plain HTTP has no
 * clipboard. There it selects the element with the id `elementId`, so that the user can copy it.
 */
export async function copyOrSelect(text, elementId) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    getSelection().selectAllChildren(document.getElementById(elementId));
    return false;
  }
}
