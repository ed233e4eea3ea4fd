// Contract rules for a game's static declarations: metadata, options and sounds.
import { arrangeBackgroundLayers } from '@swingcast/sdk/audio/notation/arrange';
import { parseScore } from '@swingcast/sdk/audio/notation/score-schema';
import { synthesise } from '@swingcast/sdk/audio/synthesise';
import { resolveOptions } from '@swingcast/sdk/engine';
import { findDifference } from './json.ts';
import { assertContract, type ContractRule } from './rule.ts';

const MIN_PEAK_AMPLITUDE = 0.02;

const optionsRule: ContractRule = {
  title: 'has options that agree with each other',
  advice: 'Options and seat options share one set of keys, and `partyOptions` must contain only valid option values.',
  async check(listing) {
    const game = await listing.load();
    const difference = findDifference(listing.meta, game.meta, 'meta');
    assertContract(!difference, `game.meta differs from its listing's meta: ${difference}.`);
    const keys = [...game.options, ...(game.seatOptions ?? [])].map(({ key }) => key);
    const duplicateKey = keys.find((key, index) => keys.indexOf(key) !== index);
    assertContract(duplicateKey === undefined, `Two options have the key "${duplicateKey}".`);
    const resolvedOptions = resolveOptions(game.options, game.partyOptions);
    for (const [key, value] of Object.entries(game.partyOptions ?? {})) {
      const isAllowed = resolvedOptions[key] === value;
      assertContract(isAllowed, `partyOptions.${key} is ${value}, which its options do not allow.`);
    }
  },
};

const soundsRule: ContractRule = {
  title: 'has sounds that can be heard and do not clip',
  advice: "Change the tones' `gain`, and give each an `hz` and an `ms`.",
  async check(listing) {
    for (const [name, sound] of Object.entries((await listing.load()).sounds)) {
      const peak = synthesise(sound, 22_050).reduce((max, sample) => Math.max(max, Math.abs(sample)), 0);
      const description = `sounds.${name} peaks at ${peak.toFixed(3)}`;
      assertContract(peak > MIN_PEAK_AMPLITUDE, `${description}; it must exceed ${MIN_PEAK_AMPLITUDE}.`);
      assertContract(peak < 1, `${description} and clips; it must stay below 1.`);
    }
  },
};

const backgroundScoreRule: ContractRule = {
  title: 'has a background score that the TV can play, or none',
  advice: 'Every bar of `backgroundScore` has 16 steps, and the whole score lasts at most 64 s.',
  async check(listing) {
    const { backgroundScore } = await listing.load();
    if (backgroundScore) arrangeBackgroundLayers(parseScore(backgroundScore));
  },
};

export const DECLARATION_RULES = [optionsRule, soundsRule, backgroundScoreRule];
