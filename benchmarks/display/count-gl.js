// Runs in the page. Counts draw calls without executing them, because software rendering would dominate the timings.
window.glCounts = { draws: 0, textures: 0, buffers: 0 };
{
  const gl = WebGL2RenderingContext.prototype;
  const addCallCounter = (method, counter, delta) => {
    const originalMethod = gl[method];
    gl[method] = function (...args) {
      window.glCounts[counter] += delta;
      return originalMethod.apply(this, args);
    };
  };
  addCallCounter('createTexture', 'textures', 1);
  addCallCounter('deleteTexture', 'textures', -1);
  addCallCounter('createBuffer', 'buffers', 1);
  addCallCounter('deleteBuffer', 'buffers', -1);
  for (const method of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'])
    gl[method] = () => void (window.glCounts.draws += 1);
  gl.clear = () => {};

  // Report 16 texture units, the WebGL 2 minimum and the value on TV GPUs. More units would reduce the draw call count.
  const { getParameter } = gl;
  gl.getParameter = function (name) {
    return name === this.MAX_TEXTURE_IMAGE_UNITS ? 16 : getParameter.call(this, name);
  };
}
