// Runs in the page. Measures the latency from each gesture's WebSocket message to its sound and to the frame that draws
// it.
window.responses = [];
{
  let frameCount = 0;
  let arrival = null;
  let pendingArrivals = [];

  const countFrame = () => {
    frameCount += 1;
    requestAnimationFrame(countFrame);
  };
  requestAnimationFrame(countFrame);

  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', (message) => {
        if (String(message.data).includes('gesture'))
          arrival = { message, frames: frameCount, atMs: performance.now() };
      });
    }
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    // `window.event` is the message event only during the task that handles it.
    if (arrival && window.event === arrival.message) arrival.soundMs ??= performance.now() - arrival.atMs;
    return start.apply(this, args);
  };

  /** Records a latency sample for each game event whose type is in `types`. */
  window.watchEvents = (types) => {
    const { stage } = document.querySelector('tv-page').media.presenter;
    const { handleEvent, draw } = Object.getPrototypeOf(stage);
    stage.handleEvent = (event) => {
      if (types.includes(event.type)) pendingArrivals.push(arrival);
      handleEvent.call(stage, event);
    };
    stage.draw = (...args) => {
      draw.apply(stage, args);
      for (const { soundMs, atMs, frames: arrivalFrameCount } of pendingArrivals)
        window.responses.push({ soundMs, frames: frameCount - arrivalFrameCount, drawMs: performance.now() - atMs });
      pendingArrivals = [];
    };
  };
}
