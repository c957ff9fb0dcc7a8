//! The functions of `web/`, which is all of the game that is not Rust. A worker has only the first three.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = moscaHost)]
extern "C" {
    pub fn is_worker() -> bool;
    /// Gives a worker the function from a kind of request, and the request, to its answer.
    pub fn serve(answer: JsValue);
    /// Stops the game, and shows the player why.
    pub fn fail(message: &str);

    pub fn option(name: &str) -> Option<String>;
    pub fn locales() -> Vec<String>;
    pub fn note_language(tag: &str);
    pub fn on_news(wake: JsValue);
    /// The oldest piece of news, as JSON.
    pub fn take_news() -> Option<String>;
    pub fn ready();
    pub fn log(line: &str);
    pub fn random() -> f64;
    pub fn seconds_ahead_of_utc() -> i32;
    pub fn has_touchscreen() -> bool;
    pub fn is_a_mac() -> bool;
    pub fn ask(name: &str, words: &str) -> Option<String>;
    pub fn link_to(text: &str) -> Option<String>;
    /// Calls `chore` once, after this many milliseconds, or with none as soon as the frame has ended.
    pub fn later(chore: JsValue, milliseconds: Option<f64>);

    pub fn canvas_width() -> u32;
    pub fn canvas_height() -> u32;
    pub fn can_fill_screen() -> bool;
    pub fn fill_screen(is_wanted: bool);
    pub fn note_place(is_at_title: bool);
    pub fn pass_focus_on();
    pub fn hold_through_reload(text: Option<&str>);

    #[wasm_bindgen(catch)]
    pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn rename_stored(name: &str, new_name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn remove_stored(name: &str) -> Result<(), JsValue>;
    /// The names that begin with `prefix`, from the one that was written last.
    pub fn list_stored(prefix: &str) -> Vec<String>;
    /// How many times another tab has changed the store.
    pub fn changes_elsewhere() -> u32;

    pub fn start_worker(kind: &str) -> u32;
    pub fn ask_worker(worker: u32, request: &str);
    pub fn take_answer(worker: u32) -> Option<String>;
    pub fn stop_worker(worker: u32);

    pub fn copy(text: &str);
    pub fn paste();
    pub fn pick_file();
    /// The start of a file that the player has picked or dropped.
    pub fn brought_file(name: &str) -> Option<Vec<u8>>;
    pub fn download(name: &str, text: &str);

    /// Fetches one of the page's files, and tells the game when it has come.
    pub fn fetch_extra(path: &str);
    pub fn take_extra(path: &str) -> Vec<u8>;

    pub fn play(path: &str, volume: f32, speed: f32, is_looped: bool) -> u32;
    pub fn set_volume(voice: u32, volume: f32);
    pub fn silence(voice: u32);

    /// Gives screen readers these nodes, as JSON.
    pub fn describe(nodes: &str);
}
