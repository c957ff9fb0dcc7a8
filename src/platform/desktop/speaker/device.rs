//! Keeps the system's sound device open, on a thread of its own.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, Device, DeviceId, Host, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
    mixer::Mixer,
};

use crate::platform::wake::Waker;

/// How often to look for a device, or for a change of the system's choice.
const LOOK_EVERY: Duration = Duration::from_secs(2);

/// Gives the mixer of each device as it is opened, and `None` as it goes. The game is woken for each.
pub(super) fn follow(waker: Waker) -> Receiver<Option<Mixer>> {
    let (changes, inbox) = mpsc::channel();
    thread::spawn(move || {
        let announce = |mixer| changes.send(mixer).map(|()| waker.wake()).is_ok();
        let host = cpal::default_host();
        // Only at the start will another device do. Later it could be one that a restarting sound server needs.
        let mut output = Output::usual(&host).or_else(|| Output::any(&host));
        loop {
            if let Some(output) = output {
                announce(Some(output.sink.mixer().clone()));
                output.wait_until_gone(&host);
                if !announce(None) {
                    return;
                }
            }
            thread::sleep(LOOK_EVERY);
            output = Output::usual(&host);
        }
    });
    inbox
}

/// An open device.
struct Output {
    sink: MixerDeviceSink,
    failures: Receiver<StreamError>,
}

impl Output {
    fn usual(host: &Host) -> Option<Self> {
        // ALSA would write ten lines to the terminal at each failure.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        Self::open(host.default_output_device()?)
    }

    fn any(host: &Host) -> Option<Self> {
        let is_audible = |device: &Device| {
            device.description().is_ok_and(|about| about.driver().is_some_and(|driver| driver != "null"))
        };
        host.output_devices().ok()?.filter(is_audible).find_map(Self::open)
    }

    fn open(device: Device) -> Option<Self> {
        let (report, failures) = mpsc::sync_channel(1);
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                _ = report.try_send(error);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, failures })
    }

    /// Returns when the device fails, or when the system chooses another, as it does for headphones.
    fn wait_until_gone(self, host: &Host) {
        let chosen = || -> Option<DeviceId> { host.default_output_device()?.id().ok() };
        let at_first = chosen();
        while matches!(self.failures.recv_timeout(LOOK_EVERY), Err(RecvTimeoutError::Timeout)) && chosen() == at_first {
        }
    }
}
