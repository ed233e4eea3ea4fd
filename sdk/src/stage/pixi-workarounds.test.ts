// Two workarounds depend on Pixi internals. These tests fail when a Pixi upgrade breaks one or makes it unnecessary.
import { CanvasTextMetrics, CanvasTextSystem, DOMAdapter, TextStyle } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installFontMetricsFallback, pruneTextCache } from './pixi-workarounds.ts';

test('Pixi retains an entry for a released text, and pruneTextCache deletes only that entry', () => {
  const canvasText = new CanvasTextSystem({ resolution: 1 } as never);
  vi.spyOn(canvasText, 'getTexture').mockReturnValue({} as never);
  vi.spyOn(canvasText, 'returnTexture').mockReturnValue();
  for (const styleKey of ['released', 'shown']) canvasText.getManagedTexture({ styleKey } as never);
  canvasText.decreaseReferenceCount('released');
  expect(Object.keys(canvasText['_activeTextures'])).toEqual(['released', 'shown']);

  pruneTextCache({ canvasText } as never);
  expect(Object.keys(canvasText['_activeTextures'])).toEqual(['shown']);
});

test('without text height metrics, Pixi reports a non-zero descent only after installFontMetricsFallback', () => {
  const { measureFont } = CanvasTextMetrics;
  const adapter = DOMAdapter.get();
  const context = { measureText: () => ({ width: 50 }) };
  DOMAdapter.set({
    ...adapter,
    createCanvas: () => ({ getContext: () => context }) as never,
    getCanvasRenderingContext2D: () => class {} as never,
  });
  vi.stubGlobal('TextMetrics', class {});
  onTestFinished(() => {
    CanvasTextMetrics.measureFont = measureFont;
    DOMAdapter.set(adapter);
    vi.unstubAllGlobals();
  });
  const measureDescent = () =>
    CanvasTextMetrics.measureText('gy', new TextStyle({ fontSize: 100 })).fontProperties.descent;

  expect(measureDescent()).toBe(0);
  installFontMetricsFallback();
  expect(measureDescent()).toBe(25);
});
