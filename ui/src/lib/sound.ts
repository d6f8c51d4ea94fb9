/** Short sounds, made on the spot. */
import { afterPaint } from './later';
import { shell } from './shell.svelte';

/** Each tune is its wave, the seconds a note, and the notes in hertz. */
const TUNES = {
  roll: ['triangle', 0.05, [220, 330, 260, 390, 300]],
  step: ['sine', 0.05, [520]],
  right: ['sine', 0.12, [1319, 1760]],
  wrong: ['sine', 0.16, [330, 294]],
  hazard: ['triangle', 0.13, [440, 349, 440, 349]],
  shortcut: ['sine', 0.07, [523, 659, 784, 1047, 1319]],
  backing: ['sine', 0.08, [659, 784, 988]],
  bell: ['sine', 0.14, [2093, 2093]],
  finish: ['triangle', 0.12, [523, 659, 784, 1047]],
  win: ['triangle', 0.15, [523, 659, 784, 1047, 784, 1047]],
} satisfies Record<string, [OscillatorType, number, number[]]>;

const LATEST_START_MS = 400;

let audio: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

export function play(tune: keyof typeof TUNES): void {
  if (shell.muted || shell.role === 'presenter') return;
  // Opening the sound device can be slow, and must not hold up the screen.
  // A PC without sound plays on in silence.
  afterPaint(() => sound(tune).catch(() => undefined));
}

async function sound(tune: keyof typeof TUNES): Promise<void> {
  const context = (audio ??= new AudioContext());
  const [wave, length, notes] = TUNES[tune];
  // Notes given to a context that cannot start would never end, and pile up.
  await Promise.race([
    context.resume().then(() => restSoon(context)),
    new Promise((resume) => setTimeout(resume, LATEST_START_MS)),
  ]);
  if (context.state !== 'running') return;
  notes.forEach((frequency, place) => {
    const start = context.currentTime + place * length;
    const oscillator = new OscillatorNode(context, { type: wave, frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    oscillator.connect(volume).connect(context.destination);
    oscillator.onended = () => volume.disconnect();
    oscillator.start(start);
    oscillator.stop(start + length * 2);
  });
}

/** A running context keeps the processor busy even in silence. */
function restSoon(context: AudioContext): void {
  clearTimeout(resting);
  resting = setTimeout(() => context.suspend().catch(() => undefined), 1500);
}
