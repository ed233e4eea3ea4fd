import type { Plugin } from '@oxlint/plugins';
import { layersRule } from './layers.ts';
import { vocabularyRule } from './vocabulary.ts';

export default {
  meta: { name: 'swingcast' },
  rules: { layers: layersRule, vocabulary: vocabularyRule },
} satisfies Plugin;
