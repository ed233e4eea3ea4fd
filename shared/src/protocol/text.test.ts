import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CODE_ALPHABET, MAX_NAME_LENGTH, NEW_CODE_ALPHABET } from './limits.ts';
import { countGraphemes, sanitizeName, truncateName } from './names.ts';
import { normalizeRoomCode } from './text.ts';
import { parseJoinRequest, parsePhoneMessage } from './validators.ts';

const FAMILY_EMOJI = '👨‍👩‍👧‍👦';
const KISS_EMOJI = '👩🏽‍❤️‍💋‍👨🏿';
const SCOTLAND_FLAG_EMOJI = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

describe('sanitizeName and truncateName', () => {
  test.each([FAMILY_EMOJI, '🇧🇷', '👍🏽', 'e\u0301', 'कि', '1️⃣', '\u1112\u1161\u11ab'])(
    'counts %s as one grapheme',
    (grapheme) => {
      expect(sanitizeName(grapheme.repeat(20))).toBe(grapheme.normalize().repeat(MAX_NAME_LENGTH));
      expect(truncateName(`Ada${grapheme}${grapheme}`, 4)).toBe(`Ada${grapheme}`);
    },
  );

  test.each(['Zoë', 'Nguyễn', 'علی\u200cرضا', 'น้ำผึ้ง', 'བསྒྲུབ', 'ကျော်', '李 小龍', '❤️', KISS_EMOJI, SCOTLAND_FLAG_EMOJI])(
    'leaves %s unchanged',
    (name) => expect(sanitizeName(name)).toBe(name),
  );

  test.each([
    '\u200b',
    '\u200d\u200c',
    '\u2060\ufeff',
    '\u3164',
    '\u115f\u1160',
    '\uffa0',
    '\u2800',
    '\u00ad',
    '\u0301 \u0308',
    '\ufe0f',
    '\u{e0041}',
  ])('returns an empty string for a name of only %j', (invisibleText) =>
    expect(sanitizeName(invisibleText.repeat(3))).toBe(''),
  );

  test.each(['A\u200bda', '\u3164Ada\u2800', 'Ada\u200d', '\u0301Ada', '\u202eAda\n'])(
    'sanitizes %j to "Ada"',
    (input) => {
      expect(sanitizeName(input)).toBe('Ada');
    },
  );

  test.each(['Zo\u00e9', 'Zoe\u0301', 'Zoe\u200b\u0301'])('normalizes %j to NFC', (input) => {
    expect(sanitizeName(input)).toBe('Zo\u00e9');
  });

  test('limits combining marks to 4 per letter', () => {
    expect(sanitizeName(`Z${'\u0301'.repeat(90)}o`)).toBe(`\u0179${'\u0301'.repeat(4)}o`);
    expect(sanitizeName(`Z${'\u0301\u200d'.repeat(90)}o`).match(/\u0301/g)).toHaveLength(4);
  });

  test('removes a trailing space after truncation', () => expect(truncateName('Ada Lovelace', 4)).toBe('Ada'));

  test('is idempotent and always returns a name that is valid in a hello message', async () => {
    const specialCharacters = fc.constantFrom(
      KISS_EMOJI,
      'a',
      ' ',
      '\u0301',
      '\u200d',
      '\u200b',
      '\u3164',
      '\u1112',
      '\u093f',
      '🇧',
    );
    const inputArbitrary = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: specialCharacters, size: 'medium' }),
    );
    const expectValidName = (text: string) => {
      const name = sanitizeName(text);
      expect(sanitizeName(name)).toBe(name);
      expect(countGraphemes(name)).toBeLessThanOrEqual(MAX_NAME_LENGTH);
      expect(parsePhoneMessage(JSON.stringify({ type: 'hello', name, mode: 'touch', page: '' }))).not.toBeNull();
    };
    await fc.assert(fc.property(inputArbitrary, expectValidName), {
      seed: 1,
      numRuns: 500,
      examples: [[KISS_EMOJI.repeat(16)], ['\u1112'.repeat(300)]],
    });
  });
});

describe('room codes', () => {
  test('NEW_CODE_ALPHABET excludes Q, D and G, and is a subset of CODE_ALPHABET', () => {
    expect(NEW_CODE_ALPHABET).not.toMatch(/[QDG]/);
    expect(Array.from(NEW_CODE_ALPHABET).filter((letter) => !CODE_ALPHABET.includes(letter))).toEqual([]);
  });

  test.each(['bq-dv', 'BODV', 'b0du'])('normalizes the input %s to the valid code BQDV', (input) => {
    expect(parseJoinRequest({ secret: 'a'.repeat(32), code: normalizeRoomCode(input) })).toMatchObject({
      code: 'BQDV',
    });
  });
});
