//! Slow work, done in a Web Worker, so that the page never freezes.

use std::{any::type_name, marker::PhantomData};

use bevy::log::error;
use wasm_bindgen::closure::Closure;

use super::host;
use crate::platform::{
    wake::Waker,
    work::{Request, Service},
};

/// A worker, which answers its requests in order. Dropping it ends the worker.
pub struct Job<R: Request> {
    worker: u32,
    kind: PhantomData<fn(R)>,
}

impl<R: Request> Job<R> {
    /// Starts a worker on its first request. The page wakes the game for each answer.
    pub fn start(_: &Waker, request: R) -> Self {
        let job = Self { worker: host::start_worker(type_name::<R>()), kind: PhantomData };
        job.ask(request);
        job
    }

    /// Adds a request, behind those that are not answered yet.
    pub fn ask(&self, request: R) {
        host::ask_worker(self.worker, &serde_json::to_string(&request).expect("a request is plain data"));
    }

    /// The next answer, once, when there is one.
    pub fn take(&self) -> Option<R::Answer> {
        let answer = serde_json::from_str(&host::take_answer(self.worker)?);
        answer.inspect_err(|error| error!("cannot read the answer to {}: {error}", type_name::<R>())).ok()
    }
}

impl<R: Request> Drop for Job<R> {
    fn drop(&mut self) {
        host::stop_worker(self.worker);
    }
}

/// Makes this copy of the program a worker, for whichever of the `services` it is first asked for.
pub(super) fn serve(services: Vec<Service>) {
    let mut answerer = None;
    let answer = move |kind: String, request: String| {
        let open = || (services.iter().find(|service| service.name == kind).expect("every job is listed").open)();
        answerer.get_or_insert_with(open)(&request).expect("requests and answers are plain data")
    };
    host::serve(Closure::<dyn FnMut(String, String) -> String>::new(answer).into_js_value());
}
