import { lookup } from 'node:dns/promises';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { writeEditorTsconfig } from '../check/tsconfig.ts';
import { Builder } from '../dev/server/builder.ts';
import { DevRoutes } from '../dev/server/dev-routes.ts';
import { DEV_PAGE_DIRECTORIES } from '../directories.ts';
import { openGameDirectory } from '../external/game-directory.ts';
import { describeProblem } from '../external/source-mapper.ts';
import { getTvUrl, openInBrowser } from '../serve/startup.ts';
import { parseIntegerFlag, sanitizeForTerminal, STOP_SIGNALS } from '../terminal.ts';
import { runWithPathInErrors } from '../files.ts';

export interface DevFlags {
  port: string;
  host?: string;
  open: boolean;
}

export async function runDev(path: string, flags: DevFlags): Promise<void> {
  const port = parseIntegerFlag('--port', flags.port, 0, 65_535);
  if (flags.host === '') throw new Error('--host needs a value');
  const directory = await runWithPathInErrors(path, () => openGameDirectory(path));
  await runWithPathInErrors(path, () => writeEditorTsconfig(directory.path));

  const host = flags.host?.replace(/^\[(.*)\]$/, '$1');
  // The relay's certificate and saved data last for one run, so that the user's data directory is never touched.
  const dataDirectory = mkdtempDisposableSync(join(tmpdir(), 'swingcast-dev-'));
  process.on('exit', () => dataDirectory.remove());

  const routes = new DevRoutes();
  const builder = new Builder(directory, (state) => {
    routes.broadcastState(state);
    for (const problem of [...state.errors, ...state.warnings])
      console.log(sanitizeForTerminal(describeProblem(problem)));
  });
  const options: Parameters<typeof startRelay>[0] = {
    host,
    port,
    pages: DEV_PAGE_DIRECTORIES,
    dataDir: dataDirectory.path,
    games: () => Promise.resolve(builder.servedGame ? [builder.servedGame] : []),
    intercept: (request, response) => routes.serve(builder, request, response),
  };
  const relay = await startRelay(options);
  for (const signal of STOP_SIGNALS) process.once(signal, () => void relay.close().finally(() => process.exit(0)));
  // The page is served only at `localhost` or an IP address, which a DNS rebinding cannot imitate.
  const url = getTvUrl({ host: host && (await lookup(host)).address }, relay);
  const [origin] = relay.getSite().origins;
  console.log(`Watching ${path}. Press Ctrl+C to stop.\n  Page     ${url}`);
  if (origin) console.log(`  Phones   ${origin.url}/join or scan the QR code on the page`);
  void builder.watch();
  if (flags.open) await openInBrowser(url);
}
