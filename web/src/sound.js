// Plays the game's clips through Web Audio. src/app/browser/speaker.rs is the other side, and src/audio/mixer.rs does the same
// on the desktop.

/** More are not played. Those that wait for their time count too. */
const MOST_VOICES = 128;
/** A context that runs keeps the speaker awake, so it is suspended after this long with nothing to play. */
const IDLE_MS = 3000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();
/** @type {Set<{ source: AudioBufferSourceNode, level: GainNode, isMusic: boolean }>} */
const voices = new Set();
let idleTimer = 0;

function restWhenIdle() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => voices.size || context?.suspend().catch(() => {}), IDLE_MS);
}

/** With no audio device this fails, or never answers, and the game goes on in silence. */
function wake() {
  if (!("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  restWhenIdle();
}

/** @param {number} seconds @param {boolean} isOnlyMusic */
function fadeSound(seconds, isOnlyMusic) {
  if (!context) return;
  for (const { source, level, isMusic } of voices) {
    if (isOnlyMusic && !isMusic) continue;
    level.gain.setTargetAtTime(0, context.currentTime, seconds / 5);
    source.stop(context.currentTime + seconds);
  }
}

// Safari lets sound start only while it handles a press.
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });
// A hidden page draws no frame in which the game could do this.
document.addEventListener("visibilitychange", () => document.hidden && fadeSound(0.2, false));

export const sound = {
  fadeSound,
  
  /**
   * @param {number} number the clip's own
   * @param {Float32Array<ArrayBuffer>} samples a view onto the game's memory
   * @param {number} rate @param {number} delay @param {number} gain @param {number} speed @param {number} pan
   * @param {boolean} isMusic @param {boolean} loop
   */
  playSound(number, samples, rate, delay, gain, speed, pan, isMusic, loop) {
    wake();
    if (!context) throw "this browser has no Web Audio";
    if (voices.size >= MOST_VOICES) return;
    let buffer = clips.get(number);
    if (!buffer) {
      buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(samples, 0);
      if (!loop) clips.set(number, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: speed });
    const level = new GainNode(context, { gain });
    const voice = { source, level, isMusic };
    source.connect(level).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.onended = () => {
      voices.delete(voice);
      restWhenIdle();
    };
    voices.add(voice);
    source.start(context.currentTime + delay);
  },
};
