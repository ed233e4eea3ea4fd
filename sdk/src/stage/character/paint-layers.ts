import { getLayerMatrix, type Layer } from '@swingcast/shared/character';

export function paintLayers(context: CanvasRenderingContext2D, layers: readonly Layer[]): void {
  context.lineCap = context.lineJoin = 'round';
  for (const layer of layers) {
    const { fill, stroke, strokeWidth = 1 } = layer;
    const path = new Path2D(layer.path);
    context.save();
    context.transform(...getLayerMatrix(layer));
    if (fill) Object.assign(context, { fillStyle: fill }).fill(path);
    if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth: strokeWidth }).stroke(path);
    context.restore();
  }
}
