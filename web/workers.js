// Gives each of the game's jobs a worker of its own, which is another copy of the program.

import { wake } from "./news.js";

/** The milliseconds before a worker that has failed is replaced. It doubles with each failure in a row. */
const FIRST_WAIT = 250;

const jobs = new Map();
let program;
let lastNumber = 0;
/** A worker takes a moment to start, so the next is kept waiting. */
let spare;

/** All that a worker runs, after the program's bindings. Its first message is the program, and the rest are requests. */
function work() {
  globalThis.moscaHost = {
    is_worker: () => true,
    serve: (answer) => (onmessage = ({ data: [kind, request] }) => postMessage(answer(kind, request))),
    fail: (words) => console.error(words),
  };
  onmessage = ({ data: module }) => wasm_bindgen.initSync({ module });
}

export function useProgram({ module, bindings }) {
  program = { module, script: URL.createObjectURL(new Blob([bindings, `\n(${work})();`], { type: "text/javascript" })) };
}

function hire() {
  const worker = new Worker(program.script);
  worker.onerror = (error) => {
    error.preventDefault();
    if (worker === spare) spare = undefined;
  };
  worker.postMessage(program.module);
  return worker;
}

/** Gives a job a fresh worker, and that all of the requests which have no answer yet. */
function staff(job) {
  const worker = (job.worker = spare ?? hire());
  spare = hire();
  worker.onmessage = ({ data }) => {
    job.unanswered.shift();
    job.answers.push(data);
    job.wait = FIRST_WAIT;
    wake();
  };
  worker.onerror = (error) => {
    error.preventDefault();
    if (job.worker !== worker) return;
    dismiss(job);
    job.retry = setTimeout(() => staff(job), job.wait);
    job.wait *= 2;
  };
  job.unanswered.forEach((request) => worker.postMessage([job.kind, request]));
}

function dismiss(job) {
  clearTimeout(job.retry);
  if (!job.worker) return;
  job.worker.onmessage = null;
  job.worker.terminate();
  job.worker = undefined;
}

export function start_worker(kind) {
  jobs.set(++lastNumber, { kind, unanswered: [], answers: [], wait: FIRST_WAIT });
  staff(jobs.get(lastNumber));
  return lastNumber;
}

export function ask_worker(number, request) {
  const { worker, kind, unanswered } = jobs.get(number);
  unanswered.push(request);
  worker?.postMessage([kind, request]);
}

export function take_answer(number) {
  return jobs.get(number).answers.shift();
}

export function stop_worker(number) {
  dismiss(jobs.get(number));
  jobs.delete(number);
}
