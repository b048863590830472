/** Text kept in the browser: for this tab, so that two tabs do not share it, and for the next visit. */

export function storedText(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the browser took it. */
export function storeText(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
