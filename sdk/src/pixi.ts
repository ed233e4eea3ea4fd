// The subset of `pixi.js` that the TV provides to external games. All of it supports both WebGL and Canvas 2D.
export {
  Color,
  Container,
  FillGradient,
  Graphics,
  GraphicsContext,
  GraphicsPath,
  Matrix,
  Point,
  Rectangle,
  Sprite,
  Text,
  TextStyle,
  Texture,
} from 'pixi.js';
