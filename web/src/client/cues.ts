// Sounds, which are made here from noise and tones, and vibrations.

import { hasSound, hasVibration } from "./preferences";

export type Cue = "roll" | "bust" | "hot" | "win" | "turn";

/** Milliseconds on and off. */
const VIBRATIONS: Record<Cue, number[]> = {
  roll: [12],
  bust: [140],
  hot: [30, 50, 30, 50, 60],
  win: [60, 60, 60, 60, 160],
  turn: [40, 80, 40],
};

/** Semitones above middle C, and the seconds between them. */
const TUNES = {
  bust: { notes: [-5, -8, -13], gap: 0.13 },
  hot: { notes: [12, 16, 19, 24, 28], gap: 0.06 },
  win: { notes: [7, 12, 16, 19, 16, 19, 24], gap: 0.12 },
  turn: { notes: [12, 19], gap: 0.14 },
};

let audio: AudioContext | undefined;

/** A browser starts sound only in answer to a tap or a key, and stops it when the page is hidden. */
export function wakeSound(): void {
  if (!hasSound.value) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

/** Plays a source that dies away. */
function strike(source: AudioScheduledSourceNode, from: AudioNode, after: number, seconds: number) {
  const { context } = source;
  const [at, fade] = [context.currentTime + after, new GainNode(context)];
  fade.gain.setValueAtTime(from === source ? 0.2 : 0.9, at);
  fade.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  from.connect(fade).connect(context.destination);
  source.start(at);
  source.stop(at + seconds);
}

/** Each die knocks three times, in a narrow band of noise. */
function rattle(context: AudioContext, dice: number): void {
  const buffer = context.createBuffer(1, 2048, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: 2048 }, () => 2 * Math.random() - 1),
    0,
  );
  for (let knock = 0; knock < 3 * dice; knock++) {
    const noise = new AudioBufferSourceNode(context, { buffer });
    const frequency = 1500 + 2000 * Math.random();
    const band = noise.connect(
      new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 4 }),
    );
    strike(noise, band, 0.1 * ((knock % 3) + Math.random()), 0.04);
  }
}

function chime(context: AudioContext, cue: keyof typeof TUNES): void {
  const { notes, gap } = TUNES[cue];
  notes.forEach((note, place) => {
    const frequency = 261.6 * 2 ** (note / 12);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    strike(tone, tone, place * gap, place + 1 < notes.length ? 2 * gap : 0.6);
  });
}

/** Only what happens to a person is felt. */
export function give(cue: Cue, isPersons: boolean, dice = 0): void {
  if (hasSound.value && audio?.state === "running") {
    if (cue === "roll") rattle(audio, dice);
    else chime(audio, cue);
  }
  if (hasVibration.value && isPersons && "vibrate" in navigator) navigator.vibrate(VIBRATIONS[cue]);
}
