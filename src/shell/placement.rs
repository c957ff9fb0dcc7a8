//! Opens the window at a size that fits the screen, or as it was left.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResized},
};
use serde::{Deserialize, Serialize};

use crate::{
    platform::window::{is_maximised, screen_size},
    save::{SaveApp, Saved, Section},
};

/// Bevy learns of the screens only after it has opened its own window, so this one is opened in the first frame.
pub fn plugin(app: &mut App) {
    app.load_section::<Placement>()
        // After `Update`, so that it has a size to come back to before the settings make it full screen.
        .add_systems(PostUpdate, open_window.run_if(run_once))
        .add_systems(Update, (remember_placement.run_if(on_message::<WindowResized>), fit_to_true_scale).chain());
}

/// The name that desktops know the game by.
const APP_ID: &str = "mosca";

// Sizes are in logical pixels.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(180.0, 120.0);
const TITLE_BAR: f32 = 32.0;
/// No system tells winit where its task bar or dock is, so this much is left for one, both across and down.
const TASK_BAR: f32 = 64.0;

/// How the window was left.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    /// Its size when it is not maximised. It is zero until the player chooses one.
    pub size: UVec2,
    /// The size of the screen that it was on.
    pub screen: UVec2,
    /// Whether it was maximised.
    pub maximised: bool,
}

impl Section for Placement {
    const NAME: &'static str = "window";
}

impl Placement {
    /// The size to open at, on a screen of this size.
    fn size_on(&self, screen: Vec2) -> Vec2 {
        let room = (screen - TASK_BAR - Vec2::Y * TITLE_BAR).max(SMALLEST_SIZE);
        // On the same screen, the player has seen how much room there really is.
        let limit = if self.is_from(screen) { screen - Vec2::Y * TITLE_BAR } else { room };
        let size = self.size.as_vec2();
        if size.cmpge(SMALLEST_SIZE).all() && size.cmple(limit).all() {
            size
        } else {
            (USUAL_SIZE * (room / USUAL_SIZE).min_element().min(1.0)).round()
        }
    }

    fn is_from(&self, screen: Vec2) -> bool {
        self.screen == screen.round().as_uvec2()
    }
}

/// The size that the window has only because it was opened so, until it is given another.
#[derive(Component)]
struct OpenedAt(UVec2);

fn logical_size(monitor: &Monitor) -> Vec2 {
    monitor.physical_size().as_vec2() / monitor.scale_factor as f32
}

fn open_window(mut commands: Commands, left: Res<Placement>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    let mut window = Window { title: "Mosca".to_owned(), name: Some(APP_ID.to_owned()), ..default() };
    let best = monitors.iter().max_by_key(|&(monitor, is_primary)| (left.is_from(logical_size(monitor)), is_primary));
    if let Some((monitor, _)) = best {
        let screen = logical_size(monitor);
        let size = left.size_on(screen);
        let corner = ((screen - size - Vec2::Y * (TITLE_BAR + TASK_BAR)) / 2.0).max(Vec2::ZERO);
        window.resolution.set(size.x, size.y);
        window.position.set(monitor.physical_position + (corner * monitor.scale_factor as f32).as_ivec2());
    }
    if left.maximised {
        window.set_maximized(true);
    }
    commands.spawn((OpenedAt(window.size().as_uvec2()), window, PrimaryWindow));
}

/// Wayland rounds a screen's scale up to a whole number, and tells the true one only to a window that is open.
fn fit_to_true_scale(
    window: Single<(Entity, &mut Window, &mut OpenedAt), Changed<Window>>,
    monitors: Query<&Monitor>,
    left: Res<Placement>,
    _: NonSendMarker,
) {
    let (entity, mut window, mut opened_at) = window.into_inner();
    let scale = window.scale_factor();
    let with_scale = |scale| monitors.iter().filter(move |monitor| monitor.scale_factor as f32 == scale);
    if with_scale(scale).next().is_some() || window.size().round().as_uvec2() != opened_at.0 {
        return;
    }
    // Nor does it say which screen a window is on before that has been drawn.
    let screens = with_scale(scale.ceil()).map(|monitor| monitor.physical_size().as_vec2() / scale);
    let Some(likeliest) = screens.max_by_key(|&screen| left.is_from(screen)) else { return };
    let size = left.size_on(screen_size(entity).unwrap_or(likeliest));
    if size.as_uvec2() != opened_at.0 {
        opened_at.0 = size.as_uvec2();
        let pixels = (size * scale).round().as_uvec2();
        window.resolution.set_physical_resolution(pixels.x, pixels.y);
    }
}

fn remember_placement(
    mut commands: Commands,
    window: Single<(Entity, &Window, Option<&OpenedAt>)>,
    mut saved: Saved<Placement>,
    _: NonSendMarker,
) {
    let (entity, window, opened_at) = *window;
    let size = window.size().round().as_uvec2();
    let is_minimised = size.min_element() == 0;
    if is_minimised || window.mode != WindowMode::Windowed {
        return;
    }
    let mut placement = Placement { maximised: is_maximised(entity), ..*saved };
    if !placement.maximised && opened_at.is_none_or(|opened_at| opened_at.0 != size) {
        placement.size = size;
        commands.entity(entity).remove::<OpenedAt>();
    }
    if placement != *saved {
        placement.screen = screen_size(entity).unwrap_or_default().round().as_uvec2();
        saved.replace("placement", move |saved| *saved = placement);
    }
}
