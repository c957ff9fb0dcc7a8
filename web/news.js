// What has happened on the page, queued for the game, which is woken for each piece.

const waiting = [];
/** News of fetched files, which needs no screen and gives way to any other. */
const files = [];
let isOpen = false;

/** Asks the game for a frame. */
export let wake = () => {};

export function on_news(waker) {
  wake = waker;
}

/** News waits until the game has a screen to show it on. */
export function open() {
  isOpen = true;
  wake();
}

export function tell(news) {
  waiting.push(JSON.stringify(news));
  wake();
}

export function tellOfFile(path) {
  files.push(JSON.stringify({ extra: path }));
  wake();
}

export function take_news() {
  return (isOpen && waiting.shift()) || files.shift();
}
