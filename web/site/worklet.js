// Holds a little sound, and plays it at the pace at which the game makes it: their clocks differ.

/** All lengths are in pairs of samples, of which a frame has 800. */
const ROOM = 1 << 15;
const FIRST_LEVEL = 2800;
const MOST_LEVEL = 9600;
/** The level sinks by a frame in about half a minute. */
const EASING = 0.0005;
/** So small a change of pitch is not heard. */
const MOST_BEND = 0.005;
/** What is left, after one sample, of a step that would click. */
const FADE = 0.99;

class Reservoir extends AudioWorkletProcessor {
  #ring = [new Float32Array(ROOM), new Float32Array(ROOM)];
  #written = 0;
  #read = 0;
  /** How much is kept in hand. It grows at each gap, and shrinks again while there is none. */
  #level = FIRST_LEVEL;
  #meanLevel = FIRST_LEVEL;
  #isFlowing = false;
  /** The last samples played, and the steps that are being smoothed away. */
  #last = [0, 0];
  #steps = [0, 0];
  #hasJumped = false;

  constructor() {
    super();
    this.port.onmessage = ({ data }) =>
      data.buffer ? this.#fill(new Int16Array(data.buffer), data.isCut) : this.#drain();
  }

  /** @type {(samples: Int16Array, isCut: boolean) => void} */
  #fill(samples, isCut) {
    const pairs = samples.length / 2;
    for (const [side, ring] of this.#ring.entries()) {
      let step = isCut ? ring[(this.#written + ROOM - 1) % ROOM] - samples[side] / 32768 : 0;
      for (let pair = 0; pair < pairs; pair++, step *= FADE) {
        ring[(this.#written + pair) % ROOM] = samples[2 * pair + side] / 32768 + step;
      }
    }
    this.#written += pairs;
    // The device has stalled, and the sound would be late for ever.
    if (this.#written - this.#read > this.#level + MOST_LEVEL) {
      this.#read = this.#written - this.#level;
      this.#hasJumped = true;
    }
  }

  /** The game has stopped on purpose. */
  #drain() {
    this.#read = this.#written;
    this.#setFlowing(false);
  }

  /** @param {boolean} isFlowing */
  #setFlowing(isFlowing) {
    this.#isFlowing = isFlowing;
    this.#hasJumped = true;
    this.#meanLevel = this.#level;
  }

  /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
  process(_, [output]) {
    const length = output[0].length;
    const held = this.#written - this.#read;
    if (this.#isFlowing && held < length + 4) {
      this.#level = Math.min(this.#level + 1600, MOST_LEVEL);
      this.#setFlowing(false);
    } else if (!this.#isFlowing && held >= this.#level) {
      this.#setFlowing(true);
    }
    this.#level = Math.max(FIRST_LEVEL, this.#level - EASING * length);
    this.#meanLevel += (held - this.#meanLevel) / 256;
    const bend = ((this.#meanLevel - this.#level) / FIRST_LEVEL) * 4 * MOST_BEND;
    const pace = this.#isFlowing ? 1 + Math.max(-MOST_BEND, Math.min(bend, MOST_BEND)) : 0;
    for (let side = 0; side < 2; side++) this.#pour(side, output[side], pace);
    this.#read += pace * length;
    this.#hasJumped = false;
    return true;
  }

  /** @type {(side: number, output: Float32Array, pace: number) => void} */
  #pour(side, output, pace) {
    const ring = this.#ring[side];
    let step = this.#steps[side];
    for (let index = 0; index < output.length; index++, step *= FADE) {
      const place = this.#read + index * pace;
      const whole = Math.floor(place);
      const before = ring[whole % ROOM];
      const sample = pace && before + (ring[(whole + 1) % ROOM] - before) * (place - whole);
      if (index === 0 && this.#hasJumped) step = this.#last[side] - sample;
      output[index] = sample + step;
    }
    this.#steps[side] = Math.abs(step) < 1e-6 ? 0 : step;
    this.#last[side] = output[output.length - 1];
  }
}

registerProcessor("reservoir", Reservoir);
