import type { Writable } from 'node:stream';
import type { Socket as Connection } from 'engine.io';

export interface Packet {
  data?: unknown;
}

/** Tracks the outgoing data of one connection that its client has not yet read. */
export class Backlog {
  private queuedChars = 0;
  private outputs: Writable[] = [];

  constructor(connection: Connection) {
    connection.on('packetCreate', ({ data }: Packet) => {
      if (typeof data === 'string') this.queuedChars += data.length;
    });
    connection.on('flush', () => (this.queuedChars = 0));
  }

  get bytes(): number {
    return this.outputs.reduce((sum, output) => sum + output.writableLength, this.queuedChars);
  }

  /** `output` is a WebSocket stream or a polling response, which buffers packets after they leave engine.io's queue. */
  trackOutput(output: Writable): void {
    this.outputs.push(output);
    output.once('close', () => (this.outputs = this.outputs.filter((otherOutput) => otherOutput !== output)));
  }

  /** Destroys the outputs that have buffered data. A graceful close would wait for the client to read it. */
  discard(): void {
    for (const output of this.outputs) if (output.writableLength > 0) output.destroy();
  }
}
