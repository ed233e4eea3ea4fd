import { checkGame, type CheckResult } from '../check/check-game.ts';
import { openGameDirectory } from '../external/game-directory.ts';
import { describeProblem } from '../external/source-mapper.ts';
import { sanitizeForTerminal } from '../terminal.ts';
import { runWithPathInErrors } from '../files.ts';

const MAX_PRINTED_PROBLEMS = 10;

function printCheckResult({ title, problems, advice }: CheckResult): void {
  if (problems.length === 0) return console.log(`ok    ${title}`);
  const problemLines = problems.slice(0, MAX_PRINTED_PROBLEMS).map(describeProblem);
  if (problems.length > problemLines.length) problemLines.push(`and ${problems.length - problemLines.length} more`);
  const details = [...problemLines, advice].map((line) => `      ${sanitizeForTerminal(line)}`);
  console.log([`FAIL  ${title}`, ...details].join('\n'));
}

export async function runCheck(path: string): Promise<void> {
  const directory = await runWithPathInErrors(path, () => openGameDirectory(path));
  const failures: string[] = [];
  for await (const result of checkGame(directory)) {
    printCheckResult(result);
    failures.push(...result.problems.slice(0, 1).map(describeProblem));
  }
  const [firstFailure] = failures;
  if (firstFailure === undefined) return console.log(`${path} keeps the contract.`);
  const failedChecks = failures.length === 1 ? 'a check' : `${failures.length} checks`;
  throw new Error(`${path} fails ${failedChecks}: ${sanitizeForTerminal(firstFailure)}`);
}
