/** Games in the page's own address. */

export function isTabletopLink(fragment: string): boolean {
  return fragment.startsWith('#tabletop=');
}

/** Copies the link if the browser allows it, and gives what to tell the player. */
export async function shareLink(fragment: string): Promise<{ text: string; link: string }> {
  const link = new URL(fragment, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    return { text: 'Copied a link to the game as it stands:', link };
  } catch {
    return { text: 'This link opens the game as it stands:', link };
  }
}
