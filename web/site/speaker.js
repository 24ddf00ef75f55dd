// Passes each frame's sound to the worklet, from the player's first gesture on.

const SAMPLE_RATE = 48000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {MessagePort | undefined} */
  #port;

  /** Where there is no worklet, as on a page that is not secure, the game plays in silence. */
  async open() {
    // Or an iPhone's silent switch would mute it.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    this.#context = context;
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      this.#port?.postMessage({});
      if (document.hidden) context.suspend();
      else this.wake();
    });
    await context.audioWorklet.addModule("worklet.js");
    const node = new AudioWorkletNode(context, "reservoir", { numberOfInputs: 0, outputChannelCount: [2] });
    node.connect(context.destination);
    this.#port = node.port;
  }

  /** A phone call leaves it `interrupted`, which needs the same. */
  wake() {
    if (this.#context?.state !== "running") this.#context?.resume().catch(console.warn);
  }

  /** @type {(bytes: Uint8Array<ArrayBuffer>, isCut: boolean) => void} */
  play(bytes, isCut) {
    if (this.#context?.state !== "running") return;
    const { buffer } = bytes.slice();
    this.#port?.postMessage({ buffer, isCut }, [buffer]);
  }
}
