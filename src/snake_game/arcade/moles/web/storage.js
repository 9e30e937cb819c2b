// What the page keeps: for this tab alone, or for every tab of the browser.

export const ofTab = storage("sessionStorage");
export const ofBrowser = storage("localStorage");

/**
 * A browser that blocks cookies refuses these too. What is kept then lasts until a reload.
 * @param {"sessionStorage" | "localStorage"} name
 * @returns {Record<string, string>}
 */
function storage(name) {
  try {
    return window[name] ?? {};
  } catch {
    return {};
  }
}
