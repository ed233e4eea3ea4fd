import { Buffer, BufferUsage, Geometry, GlProgram, Shader, State, type WebGLRenderer } from 'pixi.js';
import type { Box } from '../../engine/view.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../theme.ts';
import type { Shape } from './shape.ts';
import { TriangleStrip, WORDS_PER_VERTEX } from './triangle-strip.ts';

const VERTEX_BYTES = 4 * WORDS_PER_VERTEX;
const BUFFER_USAGE = BufferUsage.VERTEX | BufferUsage.COPY_DST;

const SHADER_PROGRAM = {
  name: 'pen',
  vertex: `
    attribute vec2 aPosition;
    attribute vec4 aColour;
    varying vec4 vColour;
    void main() {
      gl_Position = vec4(aPosition / vec2(${STAGE_WIDTH / 2}, -${STAGE_HEIGHT / 2}) + vec2(-1, 1), 0, 1);
      vColour = vec4(aColour.rgb * aColour.a, aColour.a);
    }`,
  fragment: `
    varying vec4 vColour;
    void main() {
      gl_FragColor = vColour;
    }`,
};

/** Draws a `Pen`'s shapes in one draw call. */
export class WebGlBackend {
  private readonly strip = new TriangleStrip();
  private readonly buffer = new Buffer({ data: this.strip.vertexData, usage: BUFFER_USAGE });
  private readonly geometry = new Geometry({
    topology: 'triangle-strip',
    attributes: {
      aPosition: { buffer: this.buffer, format: 'float32x2', stride: VERTEX_BYTES, offset: 0 },
      aColour: { buffer: this.buffer, format: 'unorm8x4', stride: VERTEX_BYTES, offset: 8 },
    },
  });
  private readonly shader = new Shader({ glProgram: GlProgram.from(SHADER_PROGRAM) });
  private readonly state = State.for2d();

  draw({ gl, encoder, resolution }: WebGLRenderer, shapes: Shape[], { x, y, width, height }: Box): void {
    const { strip, geometry, shader, state } = this;
    strip.build(shapes);
    if (strip.vertexCount === 0) return;
    this.buffer.setDataWithSize(strip.vertexData, strip.vertexCount * WORDS_PER_VERTEX, true);
    const toPixels = (units: number): number => Math.round(units * resolution);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(toPixels(x), toPixels(STAGE_HEIGHT - y - height), toPixels(width), toPixels(height));
    encoder.draw({ geometry, shader, state, size: strip.vertexCount });
    gl.disable(gl.SCISSOR_TEST);
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
