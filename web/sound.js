// Plays the game's sounds. A browser allows none before the first press, so a tune waits for that.

/** An effect that has taken longer than this many milliseconds to arrive is no longer of its moment. */
const TOO_LATE = 500;
const recordings = new Map();
const tunes = new Map();
let lastNumber = 0;
let speaker;

const firstPress = new Promise((resolve) => {
  const press = () => {
    speaker ??= new AudioContext();
    speaker.resume();
    resolve();
  };
  ["keydown", "mousedown", "pointerdown", "pointerup"].forEach((kind) => addEventListener(kind, press, { capture: true }));
});

document.addEventListener("visibilitychange", () => (document.hidden ? speaker?.suspend() : speaker?.resume()));

/** The page has each sound as MP3, since Safari before 18.4 cannot read Ogg. */
function recording(path) {
  const address = new URL(path.replace(/ogg$/, "mp3"), import.meta.url);
  const fetchIt = async () => speaker.decodeAudioData(await (await fetch(address)).arrayBuffer());
  if (!recordings.has(path)) recordings.set(path, firstPress.then(fetchIt).catch(() => void recordings.delete(path)));
  return recordings.get(path);
}

export function play(path, volume, speed, loop) {
  const [number, voice, asked] = [++lastNumber, { volume }, performance.now()];
  if (loop) tunes.set(number, voice);
  recording(path).then((buffer) => {
    const isWanted = loop ? tunes.has(number) : performance.now() - asked < TOO_LATE;
    // A tune is too large to keep once it is decoded.
    if (loop) recordings.delete(path);
    if (!buffer || !isWanted) return;
    voice.gain = new GainNode(speaker, { gain: voice.volume });
    voice.source = new AudioBufferSourceNode(speaker, { buffer, loop, playbackRate: speed });
    voice.source.connect(voice.gain).connect(speaker.destination);
    voice.source.start();
  });
  return number;
}

export function set_volume(number, volume) {
  const voice = tunes.get(number);
  voice.volume = volume;
  voice.gain?.gain.setTargetAtTime(volume, speaker.currentTime, 0.02);
}

export function silence(number) {
  tunes.get(number).source?.stop();
  tunes.delete(number);
}
