// Locates the external programs that tests and benchmarks spawn.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell is preferred, because it opens a page with far less CPU time. */
const BROWSER_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const BROWSER_INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Maps each executable that the long tests spawn to its Debian package. */
export const BROWSER_ENGINE_PACKAGES = {
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  'firefox-esr': 'firefox-esr',
};
/** The headless shell does not support casting, so the cast test needs a full Chromium. */
const OTHER_PACKAGES = { chromium: 'chromium', ip: 'iproute2', unshare: 'util-linux' };

const listCandidatePaths = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name));

export const isOnPath = (name: string): boolean => listCandidatePaths(name).some((path) => existsSync(path));

/** Returns the path of a Chromium executable, or undefined. CHROMIUM_PATH takes precedence. */
export function findBrowser(): string | undefined {
  const paths = [...BROWSER_NAMES.flatMap(listCandidatePaths), ...BROWSER_INSTALL_PATHS, chromium.executablePath()];
  return [process.env.CHROMIUM_PATH, ...paths].find((path) => path && existsSync(path));
}

export function findMissingPackages(
  packagesByExecutable: Record<string, string> = { ...BROWSER_ENGINE_PACKAGES, ...OTHER_PACKAGES },
): string[] {
  return Object.entries(packagesByExecutable).flatMap(([name, packageName]) => (isOnPath(name) ? [] : packageName));
}
