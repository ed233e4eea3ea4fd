// Browser feature support, from MDN's compatibility data.
import { createRequire } from 'node:module';

export const BCD = createRequire(import.meta.url)('@mdn/browser-compat-data');

export const CHROME_76 = { name: 'Chrome 76', browser: 'chrome', version: 76 };
export const ANDROID_76 = { name: 'Chrome 76 on Android', browser: 'chrome_android', version: 76 };
export const SAFARI_15 = { name: 'Safari 15', browser: 'safari_ios', version: 15 };

const parseVersion = (text) => (text ? parseFloat(text.replace('≤', '')) : NaN);

/** True if the browser supports `feature` without a prefix, alternative name or flag. */
export function isSupported({ browser, version }, feature) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .filter((entry) => !entry.flags && !entry.alternative_name && !entry.prefix)
    .some((entry) => parseVersion(entry.version_added) <= version && !(parseVersion(entry.version_removed) <= version));
}

export const isUnsupported = (target, feature) => Boolean(feature?.__compat) && !isSupported(target, feature);

/** Looks up own properties only, so inherited ones such as `constructor` are not treated as features. */
export const getSubfeature = (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined);

/**
 * Every global (`owner` is Window) and each of its members. Events and behaviour notes, which have no identifier, are
 * excluded.
 */
export const APIS = [BCD.javascript.builtins, BCD.javascript.builtins.Intl, BCD.api]
  .flatMap((group) => Object.entries(group).map(([name, feature]) => ({ group, name, feature })))
  .flatMap(({ group, name: owner, feature: ownerFeature }) => [
    { owner: group === BCD.javascript.builtins.Intl ? 'Intl' : 'Window', name: owner, feature: ownerFeature },
    ...Object.entries(ownerFeature)
      .filter(([name]) => name !== owner)
      .map(([name, feature]) => ({ owner, name: name.replace(/_static$/, ''), feature, ownerFeature })),
  ])
  .filter(({ name, feature }) => /^[a-z0-9]+$/i.test(name) && feature.__compat);

export const getQualifiedName = ({ owner, name }) => `${owner}.${name}`;

function removeApis(names) {
  for (const [owner, name] of names) {
    const ownerObject = owner === 'Window' ? globalThis : (globalThis[owner] ?? globalThis.Intl[owner]);
    const iteratorPrototype = owner === 'Iterator' && Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    for (const holder of [ownerObject, ownerObject?.prototype, iteratorPrototype])
      if (holder) Reflect.deleteProperty(holder, name);
  }
}

/** Deletes every API that `target` lacks from `page` and its workers, before their scripts run. */
export async function removeUnsupportedApis(page, target) {
  const supportedNames = new Set(APIS.filter(({ feature }) => isSupported(target, feature)).map(getQualifiedName));
  const names = APIS.filter((api) => !supportedNames.has(getQualifiedName(api))).map(({ owner, name }) => [
    owner,
    name,
  ]);
  // Delete members first, while their owning globals still exist.
  names.sort(([a], [b]) => Number(a === 'Window') - Number(b === 'Window'));
  const script = `(${removeApis})(${JSON.stringify(names)});`;
  await page.addInitScript(script);
  await page.context().route(/worker[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: 'text/javascript', body: script + (await response.text()) });
  });
}
