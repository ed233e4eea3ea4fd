import { describeError } from '../server/errors.ts';
import type { Log } from '../server/log.ts';
import { type Credentials, readCredentials } from './certificate.ts';

/** The files are polled, because a renewal replaces symbolic links, whose targets `fs.watch` would keep watching. */
const POLL_INTERVAL_MS = 2000;

interface CertificateWatcherOptions {
  paths: { cert: string; key: string };
  initialCredentials: Credentials;
  /** May throw to reject the credentials. */
  onChange: (credentials: Credentials) => void;
  log: Log | undefined;
}

/** Calls `onChange` when the files hold a new matching pair, and logs each failure once. Returns a stop function. */
export function watchCertificate({ paths, initialCredentials, onChange, log }: CertificateWatcherOptions): () => void {
  let currentCert = initialCredentials.cert;
  let lastFailure: string | undefined;

  async function reloadCredentials(): Promise<void> {
    try {
      const credentials = await readCredentials(paths.cert, paths.key);
      if (credentials.cert !== currentCert) {
        onChange(credentials);
        currentCert = credentials.cert;
        log?.('info', 'certificate-reloaded');
      }
      lastFailure = undefined;
    } catch (error) {
      const cause = describeError(error);
      if (cause !== lastFailure) log?.('warn', 'certificate-failed', { cause });
      lastFailure = cause;
    }
  }

  const timer = setInterval(() => void reloadCredentials(), POLL_INTERVAL_MS);
  return () => clearInterval(timer);
}
