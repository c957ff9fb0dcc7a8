//! The two kinds of work that no frame waits for: slow questions, and chores that wait on the machine.
//!
//! A request and its answer are plain data, and a worker shares nothing else with the game. In a browser it is another
//! copy of the program, and both travel as JSON.

use std::{any::type_name, sync::atomic::AtomicBool};

use serde::{Serialize, de::DeserializeOwned};

/// A question for a worker. It holds all that is needed to answer it.
pub trait Request: Serialize + DeserializeOwned + Send + 'static {
    /// What comes back.
    type Answer: Serialize + DeserializeOwned + Send + 'static;
    /// What the worker keeps from one request to the next. It may only make an answer come sooner.
    type Cache: Default;

    /// Works out the answer. Once `cancel` is set nobody will read it, and this should return soon.
    fn work(self, cache: &mut Self::Cache, cancel: &AtomicBool) -> Self::Answer;
}

/// Answers one job's requests, from JSON to JSON.
pub type Answerer = Box<dyn FnMut(&str) -> serde_json::Result<String>>;

/// A kind of [`Request`], as a worker that shares no memory knows it.
#[derive(Clone, Copy)]
pub struct Service {
    /// That of the request's type.
    pub name: &'static str,
    /// Starts on a job of this kind.
    pub open: fn() -> Answerer,
}

impl Service {
    /// That of `R`.
    pub fn of<R: Request>() -> Self {
        let open = || -> Answerer {
            let (mut cache, never) = (R::Cache::default(), AtomicBool::new(false));
            Box::new(move |json| serde_json::to_string(&serde_json::from_str::<R>(json)?.work(&mut cache, &never)))
        };
        Self { name: type_name::<R>(), open }
    }
}

/// Why a chore's handler is being called.
pub enum Call {
    /// Somebody has asked for it since the last call.
    Asked,
    /// The time that the last call asked for has passed, and nobody has asked.
    Timeout,
    /// There will be no more calls.
    Closing,
}
