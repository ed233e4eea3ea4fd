import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CSV_COLUMNS, type MotionSample, THUMB_COLUMN, THUMB_STATES } from '@swingcast/controller/motion/sample';
import type { Vec3 } from '@swingcast/shared/pad';
import { CsvError, parse } from 'csv-parse/sync';
import { checkUnits } from './check-units.ts';

const REQUIRED_COLUMNS = CSV_COLUMNS.slice(0, 7);
const LINEAR_COLUMNS = CSV_COLUMNS.slice(7);
const DELIMITERS = [',', ';', '\t', '|'];
/** Above any sensor's range. A larger value has lost its decimal separator. */
const MAX_SENSOR_VALUE = 10_000;

interface Row {
  /** 1-based, as in a spreadsheet. */
  number: number;
  cells: string[];
}

type DecimalSeparator = '.' | ',';

/** Spaces and apostrophes used as thousands separators. */
const GROUP_SEPARATOR_PATTERN = /(?<=\d)[\s'’](?=\d{3})/g;
const NUMBER_PATTERNS: Record<DecimalSeparator, RegExp> = {
  '.': /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

function parseNumber(separator: DecimalSeparator, cell: string): number | null {
  const text = cell
    .normalize('NFKC')
    .replace(GROUP_SEPARATOR_PATTERN, '')
    .replace(/^'/, '')
    .replace('−', '-')
    .replace(/^\((.*)\)$/, '-$1');
  if (!NUMBER_PATTERNS[separator].test(text)) return null;
  const value = Number(separator === '.' ? text.replace(/,/g, '') : text.replace(/\./g, '').replace(',', '.'));
  return Number.isFinite(value) ? value : null;
}

/** "1,250" alone is ambiguous, so this uses the decimal separator that parses more of `cells`. */
function createNumberReader(cells: string[]): (cell: string) => number | null {
  const countParsableCells = (separator: DecimalSeparator): number =>
    cells.filter((cell) => parseNumber(separator, cell) !== null).length;
  const separator =
    cells.some((cell) => cell.includes(',')) && countParsableCells(',') > countParsableCells('.') ? ',' : '.';
  return (cell) => parseNumber(separator, cell);
}

const normalizeColumnName = (cell: string): string => cell.trim().toLowerCase().replace(/[ -]/g, '_');
/** Excludes spreadsheet error values such as #REF!. */
const isComment = ([firstCell = '']: string[]): boolean => /^#(?![A-Z#])/.test(firstCell);
const isHeader = ({ cells }: Row): boolean => cells.some((cell) => normalizeColumnName(cell) === 't_ms');

function rejectWorkbook(bytes: Uint8Array): void {
  const magicBytes = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  if (magicBytes === '504b' || magicBytes === 'd0cf') throw new Error('it is a workbook; save it as CSV');
}

function parseCsv(text: string, delimiter: string): string[][] {
  const record_delimiter = ['\r\n', '\n', '\r'];
  try {
    return parse(text, { delimiter, record_delimiter, relax_column_count: true, relax_quotes: true, trim: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Error(`row ${Number(error.records) + 1}: a quotation mark is not closed, or has text after it`);
  }
}

/** Infers the delimiter from the header row only, so title rows and decimal commas do not affect it. */
function readRows(text: string): Row[] {
  if (text.trim() === '') throw new Error('it is empty');
  const header = text.split(/[\r\n]/).find((line) => /(^|[,;\t|])["\s]*t[_ -]ms["\s]*([,;\t|]|$)/i.test(line));
  if (header === undefined) throw new Error(`it has no header row naming the columns ${REQUIRED_COLUMNS.join(', ')}`);
  const delimiter = DELIMITERS.reduce((a, b) => (header.split(b).length > header.split(a).length ? b : a));
  const rows = parseCsv(text, delimiter).map((cells, index) => ({ number: index + 1, cells }));
  return rows.filter(({ cells }) => cells.some((cell) => cell !== '') && !isComment(cells));
}

function findColumns(header: Row): Map<string, number> {
  const names = header.cells.map(normalizeColumnName);
  const sensorColumns = LINEAR_COLUMNS.some((name) => names.includes(name)) ? CSV_COLUMNS : REQUIRED_COLUMNS;
  const expectedColumns = names.includes(THUMB_COLUMN) ? [...sensorColumns, THUMB_COLUMN] : sensorColumns;
  const missingColumns = expectedColumns.filter((name) => !names.includes(name));
  if (missingColumns.length > 0) throw new Error(`row ${header.number}: the header lacks ${missingColumns.join(', ')}`);
  const duplicateColumn = expectedColumns.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (duplicateColumn) throw new Error(`row ${header.number}: the header names ${duplicateColumn} twice`);
  return new Map(expectedColumns.map((name) => [name, names.indexOf(name)]));
}

function readSample(getCell: (name: string) => string, readNumber: (text: string) => number | null): MotionSample {
  const readValue = (name: string): number => {
    const text = getCell(name);
    const value = readNumber(text);
    if (text === '') throw new Error(`${name} is empty`);
    if (value === null) throw new Error(`${name} is ${JSON.stringify(text.slice(0, 40))}, which is not a number`);
    if (name !== 't_ms' && Math.abs(value) > MAX_SENSOR_VALUE)
      throw new Error(`${name} is ${text}, outside the sensor range of ±${MAX_SENSOR_VALUE}`);
    return value;
  };
  const readAxes = (prefix: string): Vec3 => ({
    x: readValue(`${prefix}x`),
    y: readValue(`${prefix}y`),
    z: readValue(`${prefix}z`),
  });
  const hasLinear = LINEAR_COLUMNS.some((name) => getCell(name) !== '');
  // Other values are not an error: a user-added column with this name has always been ignored.
  const thumb = THUMB_STATES[readNumber(getCell(THUMB_COLUMN)) ?? 0];
  return {
    atMs: readValue('t_ms'),
    acceleration: readAxes('a'),
    rotation: readAxes('g'),
    linear: hasLinear ? readAxes('l') : null,
    thumb,
  };
}

/** Parses a recording saved by the phone or re-saved by a spreadsheet. Errors name the row and the cause. */
export function readRecording(bytes: Uint8Array): MotionSample[] {
  rejectWorkbook(bytes);
  const rows = readRows(legacyHookDecode(bytes));
  const header = rows.find(isHeader);
  if (!header) throw new Error('its header row is inside quotation marks');
  const columns = findColumns(header);
  const isUnitsRow = ({ number, cells }: Row): boolean => number === header.number + 1 && cells.includes('ms');
  const dataRows = rows.filter((row) => row.number > header.number && !isHeader(row) && !isUnitsRow(row));
  if (dataRows.length === 0) throw new Error(`it has no samples below the header in row ${header.number}`);
  const columnIndexes = [...columns.values()];
  const readNumber = createNumberReader(
    dataRows.flatMap(({ cells }) => columnIndexes.map((index) => cells[index] ?? '')),
  );

  let previousMs = -Infinity;
  const samples = dataRows.map(({ number, cells }) => {
    try {
      if (cells.slice(header.cells.length).some((cell) => readNumber(cell) !== null)) {
        throw new Error(`it has ${cells.length} values, but the header has ${header.cells.length}`);
      }
      const sample = readSample((name) => cells[columns.get(name) ?? -1]?.trim() ?? '', readNumber);
      if (sample.atMs < previousMs)
        throw new Error(`t_ms decreases from ${previousMs} to ${sample.atMs}; sort by t_ms`);
      previousMs = sample.atMs;
      return sample;
    } catch (error) {
      throw new Error(`row ${number}: ${error instanceof Error ? error.message : String(error)}`);
    }
  });
  checkUnits(samples);
  return samples;
}
