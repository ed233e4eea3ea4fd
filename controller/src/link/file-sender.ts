import { FILE_CHUNK_BYTES, MAX_NAME_CODE_UNITS, type PhoneMessage, type TvMessage } from '@swingcast/shared/protocol';
import { encodeBase64, splitIntoChunks } from '@swingcast/shared/utilities/chunks';

export type TvMessageOfType<Type> = Extract<TvMessage, { type: Type }>;

/** Stores the file that the player picked, and sends the byte ranges that the TV requests. */
export class FileSender {
  private pendingFile: { id: number; file: File } | null = null;
  private readonly send: (message: PhoneMessage) => void;

  constructor(send: (message: PhoneMessage) => void) {
    this.send = send;
  }

  setFile(file: File): void {
    this.pendingFile = { id: Math.floor(Math.random() * 1e9), file };
  }

  /** Sent on each new connection, because a file picker hides the page and a hidden page sends nothing. */
  sendOffer(): void {
    if (!this.pendingFile) return;
    const { id, file } = this.pendingFile;
    // Truncates the start, to preserve the extension. JSON escaping can expand each code unit to six characters.
    this.send({ type: 'file-offer', id, name: file.name.slice(-MAX_NAME_CODE_UNITS / 2), bytes: file.size });
  }

  handleFileDone({ id }: TvMessageOfType<'file-done'>): void {
    if (id === this.pendingFile?.id) this.pendingFile = null;
  }

  /** Sends nothing if the file is no longer readable; the TV then times out. */
  async sendRange({ id, fromByte, toByte }: TvMessageOfType<'file-wanted'>): Promise<void> {
    if (id !== this.pendingFile?.id) return;
    const blob = this.pendingFile.file.slice(fromByte, toByte);
    const buffer = await blob.arrayBuffer().catch(() => new ArrayBuffer(0));
    splitIntoChunks(new Uint8Array(buffer), FILE_CHUNK_BYTES).forEach((chunk, index) =>
      this.send({ type: 'file-piece', id, atByte: fromByte + index * FILE_CHUNK_BYTES, base64: encodeBase64(chunk) }),
    );
  }
}
