// Gives each of the game's jobs a worker of its own, which is another copy of the program.

import { wake } from "./news.js";

const jobs = new Map();
let program;
let lastNumber = 0;
/** A worker takes a moment to start, so the next is kept waiting. */
let spare;

export function useProgram(compiled) {
  program = compiled;
}

function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return worker;
}

export function start_worker(kind) {
  const job = { worker: spare ?? hire(), kind, answers: [] };
  spare = hire();
  job.worker.onmessage = ({ data }) => {
    job.answers.push(data);
    wake();
  };
  jobs.set(++lastNumber, job);
  return lastNumber;
}

export function ask_worker(number, request) {
  const { worker, kind } = jobs.get(number);
  worker.postMessage([kind, request]);
}

export function take_answer(number) {
  return jobs.get(number).answers.shift();
}

export function stop_worker(number) {
  jobs.get(number).worker.terminate();
  jobs.delete(number);
}
