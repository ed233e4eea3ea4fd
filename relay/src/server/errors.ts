const ERROR_DESCRIPTIONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'it does not exist',
  EISDIR: 'it is a directory',
  ENOTDIR: 'a path component is not a directory',
  EEXIST: 'a file already exists at that path',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EADDRINUSE: 'it is already in use',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'there is no such host',
  ECONNREFUSED: 'connection refused',
};

export function getErrorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Returns the description of a known system error code; otherwise the error's message. */
export function describeError(error: unknown): string {
  return ERROR_DESCRIPTIONS[getErrorCode(error)] ?? (error instanceof Error ? error.message : String(error));
}
