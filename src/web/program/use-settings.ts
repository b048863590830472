import { useState } from 'preact/hooks';
import { InputError } from '../../input/errors.js';
import { FIRST_SETTINGS, formatSettings, type MachineSettings, parseSettings, SETTINGS_KEY } from './settings.js';

/** Settings that outlast the page. Those that cannot be read stay in the browser until the user chooses others. */
export function useSettings(onError: (error: unknown) => void): [MachineSettings, (settings: MachineSettings) => void] {
  const [settings, setSettings] = useState(() => {
    try {
      const text = localStorage.getItem(SETTINGS_KEY);
      return text === null ? FIRST_SETTINGS : parseSettings(text);
    } catch (error) {
      if (error instanceof InputError) onError(error);
      return FIRST_SETTINGS;
    }
  });
  const keep = (next: MachineSettings): void => {
    setSettings(next);
    try {
      localStorage.setItem(SETTINGS_KEY, formatSettings(next));
    } catch {
      onError(new InputError('The browser has no room for this choice, so it lasts only until the page is closed.'));
    }
  };
  return [settings, keep];
}
