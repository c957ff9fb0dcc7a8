### What the web page says by itself. Its script reads these, so each must be one line, with no selector or term.

page_loading = Loading
page_done = Done
page_listen = Turn on screen reader support
page_listening = Screen reader support is on. Back to the game
page_copy = Copy all of this:
page_paste = Paste here:
page_no_webgl = Mosca needs WebGL 2, which this browser lacks or has turned off.
page_no_webgl_advice = Turn on hardware acceleration in its settings, or try another browser.
page_not_drawing = The browser has stopped drawing Mosca. Your game is saved, so reload the page.
page_stopped = Sorry: Mosca has stopped. Your game is saved, so reload the page.
page_not_loaded = Mosca could not be loaded: { $cause }.
page_not_loaded_advice = Reload the page to try again.

## Causes, which follow a colon.

page_script_refused = a script was refused
page_host_answered = the host answered { $status }

## Causes too. "It" is the browser's storage, or in the last a file in that.

page_storage_full = it is full
page_storage_forbidden = the browser forbids this page to use it
page_storage_missing = it is not there
