//! The choice of a graphics device, and what happens when it cannot draw.

use bevy::{
    math::vec2,
    prelude::*,
    render::{
        renderer::RenderDevice,
        settings::{Backends, PowerPreference},
    },
    window::{RequestRedraw, WindowResized},
};
use mosca::testing::*;
use wgpu::DeviceType;

use super::stand_in;
use crate::support::{
    desktop::{Desktop, is_second_run, this_test_again},
    *,
};

const WORLD: &str = "2 5\ns...h\n.....\n";

/// Plays `w.txt` in a real window, and calls `meddle` with the number of each frame of the game.
fn play_while(meddle: fn(&mut World, u32)) {
    crash::write_reports();
    crash::use_dialogs();
    let mut app = windowed(Launch { store: Store::usual(), file: Some("w.txt".into()), ..default() });
    let each_frame = move |world: &mut World, mut frame: Local<u32>| {
        meddle(world, *frame);
        *frame += 1;
        world.write_message(RequestRedraw);
    };
    app.add_systems(First, each_frame.run_if(in_state(Screen::Meadow)));
    crash::supervise(app);
}

fn the_window(world: &mut World) -> (Entity, Mut<'_, Window>) {
    world.query::<(Entity, &mut Window)>().single_mut(world).unwrap()
}

fn press_right(world: &mut World) {
    use bevy::input::{ButtonState, keyboard::*};
    let window = the_window(world).0;
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let (key_code, logical_key) = (KeyCode::ArrowRight, Key::ArrowRight);
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        world.write_message(bevy::window::WindowEvent::from(key));
    }
}

/// A driver's loss is reported at once, but one that is asked for waits until the device is idle.
fn lose_device(device: &RenderDevice) {
    device.wgpu_device().destroy();
    _ = device.poll(wgpu::PollType::wait_indefinitely());
}

fn saved_turns(sandbox: &Sandbox) -> u32 {
    sandbox.games::<Meadow>()[0].game.replay().unwrap().turn()
}

#[test]
fn a_lost_graphics_device_is_explained_and_the_game_is_saved() {
    if is_second_run() {
        return play_while(|world, frame| match frame {
            5 => press_right(world),
            7 => lose_device(world.resource()),
            30 => panic!("the game has not noticed"),
            _ => {}
        });
    }
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", WORLD);
    stand_in(&sandbox, "zenity", r#"echo "$@" >dialog"#);
    let desktop = Desktop::new(&sandbox);
    let ran = Ran::of(this_test_again(&sandbox).env("DISPLAY", &desktop.display), "");
    assert_eq!(ran.code, 1, "{}", ran.err);
    for told in [ran.err, std::fs::read_to_string(sandbox.path("dialog")).unwrap()] {
        assert!(told.contains("the graphics device was lost") && told.contains("Your game is saved"), "{told}");
    }
    assert_eq!(saved_turns(&sandbox), 1);
}

/// Windows gives a minimised window no size. X11 never does, so the game is only told so.
#[test]
fn a_window_with_no_size_comes_back() {
    fn report_size(world: &mut World, width: f32, height: f32) {
        let (window, mut state) = the_window(world);
        state.bypass_change_detection().resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
    }
    if is_second_run() {
        return play_while(|world, frame| match frame {
            5 => report_size(world, 0.0, 0.0),
            10 => report_size(world, 1280.0, 0.0),
            15 => report_size(world, 1280.0, 720.0),
            20 => press_right(world),
            25 => _ = world.write_message(AppExit::Success),
            _ => {}
        });
    }
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", WORLD);
    let desktop = Desktop::new(&sandbox);
    let ran = Ran::of(this_test_again(&sandbox).env("DISPLAY", &desktop.display), "");
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert_eq!(saved_turns(&sandbox), 1);
    assert_eq!(Save::peek::<Placement>(&sandbox.store()), Placement::default());
}

#[test]
fn a_window_too_large_to_draw_shrinks_and_plays_on() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", WORLD);
    let mut desktop = Desktop::new(&sandbox);
    desktop.play("w.txt", 1.0);
    for (moves, size) in [(1, vec2(17000.0, 300.0)), (2, vec2(300.0, 17000.0))] {
        desktop.resize(size);
        wait_for("the window to shrink", || {
            desktop.log(1);
            let geometry = desktop.xdotool(&format!("getwindowgeometry {}", desktop.window));
            (!geometry.contains("17000")).then_some(())
        });
        desktop.xdotool("key Right");
        assert_eq!(desktop.log(moves + 1)[moves]["turn"], moves);
    }
}

#[test]
fn the_low_power_device_is_chosen_unless_the_environment_says_otherwise() {
    if is_second_run() {
        let settings = graphics::settings();
        return println!("chose {:?}", (settings.power_preference, settings.backends.unwrap()));
    }
    let sandbox = Sandbox::new();
    let usual = Ran::of(this_test_again(&sandbox).env_remove("WGPU_POWER_PREF").env_remove("WGPU_BACKEND"), "").out;
    assert!(usual.contains(&format!("chose {:?}", (PowerPreference::LowPower, Backends::all()))), "{usual}");
    let asked = Ran::of(this_test_again(&sandbox).env("WGPU_POWER_PREF", "high").env("WGPU_BACKEND", "vulkan"), "").out;
    assert!(asked.contains(&format!("chose {:?}", (PowerPreference::HighPerformance, Backends::VULKAN))), "{asked}");
}

#[test]
fn directx_comes_first_where_it_drives_a_real_card() {
    assert_eq!(graphics::backends_for([DeviceType::Cpu, DeviceType::IntegratedGpu]), Backends::DX12);
    assert_eq!(graphics::backends_for([DeviceType::Cpu]), Backends::all());
}
