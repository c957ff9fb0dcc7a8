//! Vector art, drawn at exactly the size that it is shown.
//!
//! A drawing is read from the binary when it is first shown, so that no amount of art slows the start.

use std::{borrow::Cow, sync::OnceLock};

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{ComputeTaskPool, ParallelSlice, Task, block_on},
    window::WindowResized,
};
use resvg::{tiny_skia, usvg};

use super::{
    scene::{Screen, loaded},
    theme::PaintSystems,
};
use crate::{document::EMBEDDED, platform::tab::Fetched};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImageCache>().init_resource::<ImagesAhead>().add_systems(
        PostUpdate,
        (clear_cache.run_if(on_message::<WindowResized>.or_else(state_changed::<Screen>)), print_pictures)
            .chain()
            .run_if(loaded)
            .in_set(PaintSystems)
            .before(bevy::asset::AssetEventSystems)
            .before(bevy::camera::visibility::VisibilitySystems::CalculateBounds),
    );
    app.add_observer(take_scenery);
    #[cfg(feature = "dev")]
    app.add_observer(|_: On<crate::document::live::AssetEdited>, mut commands: Commands| {
        commands.run_system_cached(print_again)
    });
}

/// No picture is drawn wider than this many pixels.
const WIDEST: f32 = 2560.0;

/// In a browser, the drawings of places, caves and the story, by their paths. Their embedded files are empty.
static SCENERY: OnceLock<HashMap<String, String>> = OnceLock::new();

/// Shows a file from `assets/art` on this entity's `Sprite` or `ImageNode`.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Picture {
    /// The file's path in that folder, without `.svg`.
    pub art: Cow<'static, str>,
    /// In logical pixels for a sprite, and in interface pixels for a node.
    pub width: f32,
}

impl Picture {
    /// `art` at this width.
    pub fn new(art: impl Into<Cow<'static, str>>, width: f32) -> Self {
        Self { art: art.into(), width }
    }

    /// Changes the art, and leaves the picture alone if that is what it shows.
    pub fn show(picture: &mut Mut<Self>, art: &'static str) {
        if picture.art != art {
            picture.art = art.into();
        }
    }

    /// Which print it needs, at this many physical pixels to each of its own.
    fn key(&self, scale: f32) -> ImageKey {
        (self.art.clone(), (self.width * scale).round().clamp(1.0, WIDEST) as u32)
    }
}

/// The text of a drawing.
pub struct Svg(pub Vec<u8>);

impl Svg {
    /// Draws the picture `width` pixels wide.
    pub fn print(&self, width: u32) -> Result<Image> {
        let tree = usvg::Tree::from_data(&self.0, &default(), &default())?;
        let scale = width as f32 / tree.size().width();
        let height = ((tree.size().height() * scale).round() as u32).max(1);
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or("a picture must have a size")?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let mut pixels = pixmap.take_demultiplied();
        bleed(pixels.as_chunks_mut().0, width as usize);
        let size = Extent3d { width, height, ..default() };
        let usage = RenderAssetUsages::RENDER_WORLD;
        Ok(Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, usage))
    }
}

/// Gives clear pixels their neighbours' colour, or filtering would draw a dark fringe round things.
fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    for index in 0..pixels.len() {
        if pixels[index][3] == 0 {
            let beside = [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width];
            if let Some(&[red, green, blue, _]) =
                beside.iter().filter_map(|&at| pixels.get(at)).find(|pixel| pixel[3] > 0)
            {
                pixels[index] = [red, green, blue, 0];
            }
        }
    }
}

/// Whether `assets/art` has this picture.
pub fn has_art(art: &str) -> bool {
    EMBEDDED.contains(path_of(art))
}

/// Names one part of the look of the place with this name, such as its `sky`.
pub fn place_art(place: &str, part: &str) -> String {
    format!("place/{}/{part}", place.to_lowercase())
}

/// A drawing that is missing or broken comes out blank, and one that is still on its way comes out clear.
fn print((art, width): &ImageKey) -> Image {
    let fetched = SCENERY.get().and_then(|scenery| scenery.get(&path_of(art))).map(String::as_bytes);
    let image = match fetched.or_else(|| Some(EMBEDDED.get_file(path_of(art))?.contents())) {
        None => Err("there is no such file".into()),
        Some([]) => Ok(Image::transparent()),
        Some(drawing) => Svg(drawing.to_vec()).print(*width),
    };
    image.inspect_err(|error| warn!("cannot draw {art}: {error}")).unwrap_or_default()
}

/// The file is deflated, and has a path and a drawing on each line.
fn take_scenery(fetched: On<Fetched>, mut commands: Commands) {
    let Fetched(path, bytes) = &*fetched;
    if path != "scenery.z" {
        return;
    }
    let lines = miniz_oxide::inflate::decompress_to_vec_zlib(bytes).unwrap_or_default();
    let entry = |line: &str| line.split_once(' ').map(|(path, drawing)| (path.to_owned(), drawing.to_owned()));
    SCENERY.get_or_init(|| String::from_utf8_lossy(&lines).lines().filter_map(entry).collect());
    commands.run_system_cached(print_again);
}

fn path_of(art: &str) -> String {
    format!("art/{art}.svg")
}

/// A picture's art, and its width in physical pixels.
type ImageKey = (Cow<'static, str>, u32);

/// Each picture that has been drawn, with its height for each unit of width.
#[derive(Resource, Default)]
struct ImageCache(HashMap<ImageKey, (Handle<Image>, f32)>);

/// Images that were begun while the game was loading, for the first screen to take.
#[derive(Resource, Default)]
pub struct ImagesAhead(HashMap<ImageKey, Task<Image>>);

/// A system that starts on a slow picture for a node of the first screen, while loading leaves a core idle.
pub fn print_ahead(picture: Picture) -> impl Fn(ResMut<ImagesAhead>, Single<&Window>, Res<UiScale>) {
    move |mut ahead, window, ui_scale| {
        let key = picture.key(window.scale_factor() * ui_scale.0);
        ahead.0.insert(key.clone(), ComputeTaskPool::get().spawn(async move { print(&key) }));
    }
}

/// Images that are on show stay alive through their own handles.
fn clear_cache(mut cache: ResMut<ImageCache>) {
    cache.0.clear();
}

fn print_again(mut cache: ResMut<ImageCache>, pictures: Query<&mut Picture>) {
    cache.0.clear();
    pictures.into_iter().for_each(|mut picture| picture.set_changed());
}

fn print_pictures(
    pictures: Query<(Ref<Picture>, AnyOf<(&mut Sprite, &mut ImageNode)>)>,
    mut cache: ResMut<ImageCache>,
    mut ahead: ResMut<ImagesAhead>,
    mut images: ResMut<Assets<Image>>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    mut last_scales: Local<(f32, f32)>,
) {
    let scales = (window.scale_factor(), window.scale_factor() * ui_scale.0);
    let rescaled = std::mem::replace(&mut *last_scales, scales) != scales;
    let mut stale = Vec::new();
    for (picture, (sprite, node)) in pictures.into_iter().filter(|(picture, _)| picture.is_changed() || rescaled) {
        let scale = if sprite.is_some() { scales.0 } else { scales.1 };
        stale.push((picture.key(scale), picture.width, sprite, node));
    }
    // A new screen needs many images at once, so every core draws some.
    let wanted: HashSet<_> = stale.iter().map(|(key, ..)| key).collect();
    let missing = wanted.into_iter().filter(|&key| !cache.0.contains_key(key)).cloned();
    let mut ahead = std::mem::take(&mut ahead.0);
    let (begun, missing): (Vec<_>, Vec<_>) = missing.partition(|key| ahead.contains_key(key));
    let printed = missing.par_chunk_map(ComputeTaskPool::get(), 1, |_, one| print(&one[0]));
    let finished = begun.into_iter().filter_map(|key| ahead.remove_entry(&key));
    let finished = finished.map(|(key, printing)| (key, block_on(printing)));
    for (key, image) in missing.into_iter().zip(printed).chain(finished) {
        let aspect = image.height() as f32 / image.width() as f32;
        cache.0.insert(key, (images.add(image), aspect));
    }
    for (key, width, sprite, node) in stale {
        let (image, aspect) = &cache.0[&key];
        if let Some(mut sprite) = sprite {
            sprite.image = image.clone();
            sprite.custom_size = Some(vec2(1.0, *aspect) * width);
        } else if let Some(mut node) = node {
            node.image = image.clone();
        }
    }
}
