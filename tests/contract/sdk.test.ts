import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as sdkSource from '@swingcast/sdk';
import { expect, test } from 'vitest';
import { ROOT } from './game-directory.fixture.ts';

test('the package exports the SDK with SDK_VERSION, and its .d.ts files retain comments', async () => {
  // Self-referencing by name resolves only from inside the package, and the tests are a separate package.
  const publishedSdk = await import(createRequire(join(ROOT, 'package.json')).resolve('swingcast/sdk'));
  expect(Object.keys(publishedSdk).sort()).toEqual(Object.keys(sdkSource).sort());
  expect(publishedSdk.SDK_VERSION).toBe(sdkSource.SDK_VERSION);
  const typeDeclarations = readFileSync(join(ROOT, 'sdk/dist/types/sdk/src/engine/game.d.ts'), 'utf8');
  expect(typeDeclarations).toMatch(/\/\*\*.*`TICK_MS`.*\*\/\s+tick\(/);
  expect(typeDeclarations).not.toContain('@swingcast/');
});
