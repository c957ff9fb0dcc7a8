//! Every colour, type size and duration, in one place.

use bevy::{prelude::*, ui::UiSystems};
use bevy_asset_loader::prelude::*;

use super::{scene::Screen, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Screen::Loading).load_collection::<Fonts>())
        .insert_resource(ClearColor(Tone::Night.color(false)))
        .add_observer(set_type)
        .add_systems(PostUpdate, (paint_ink, paint_fill, paint_edge).in_set(PaintSystems))
        .configure_sets(PostUpdate, PaintSystems.before(UiSystems::Prepare));
}

/// Gives nodes their colours and pictures, just before they are laid out.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PaintSystems;

/// How long things take, in seconds.
pub mod seconds {

    /// A button's pop, or a panel's entrance.
    pub const POP: f32 = 0.18;
    /// A shake of refusal or damage.
    pub const SHAKE: f32 = 0.36;
    /// A flight between planets, or a walk across a room.
    pub const JOURNEY: f32 = 0.34;
    /// A particle's life.
    pub const PARTICLE: f32 = 0.7;
    /// From the end of a game to its result, so that the player sees what happened.
    pub const RESULT: f32 = 0.85;
    /// A toast's stay.
    pub const TOAST: f32 = 4.5;
}

/// Sizes that screens share, in interface pixels.
pub mod size {
    /// The plum outline round panels and buttons.
    pub const OUTLINE: f32 = 3.0;
    /// A panel's corners.
    pub const CORNER: f32 = 18.0;
    /// Between panels.
    pub const GAP: f32 = 14.0;
    /// Between the window's sides and anything in it.
    pub const MARGIN: f32 = 28.0;
    /// The same, round a game that has little room.
    pub const TIGHT_MARGIN: f32 = 14.0;
    /// The column of panels beside a game.
    pub const SIDE: f32 = 320.0;
}

/// A colour, by its place in the picture book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    /// The sky.
    Night,
    /// A panel that lies quietly on the sky.
    Slate,
    /// The rim of a slate thing, and faint lines on the sky.
    Haze,
    /// Second-rank text on the sky.
    Lilac,
    /// Panels, and text on the sky.
    Cream,
    /// A field that can be typed in.
    Paper,
    /// A hollow in a cream panel.
    Sand,
    /// Outlines, and text on cream.
    Plum,
    /// Second-rank text on cream.
    Muted,
    /// The one accent.
    Amber,
    /// Harm, on cream.
    Danger,
    /// Harm, on the sky.
    Rose,
    /// Health.
    Leaf,
    /// Graphs, and the ring round whatever has focus.
    Focus,
    /// The faintest lines on the sky.
    Orbit,
    /// What a lamp casts in the dark.
    Lamplight,
    /// Dims a screen under a menu.
    Scrim,
    /// What panels cast.
    Shadow,
}

impl Tone {
    /// The colour, as usual or in high contrast.
    pub fn color(self, high_contrast: bool) -> Color {
        let (usual, strong) = match self {
            Self::Night => (0x171a3aff, 0x05060fff),
            Self::Slate => (0x453f7aff, 0x14122bff),
            Self::Haze => (0x7f77bdff, 0xffffffff),
            Self::Lilac => (0xd2ccf5ff, 0xffffffff),
            Self::Cream => (0xfff6e3ff, 0xffffffff),
            Self::Paper => (0xffffffff, 0xffffffff),
            Self::Sand => (0xeadfc9ff, 0xdcdcdcff),
            Self::Plum => (0x2b1d3aff, 0x000000ff),
            Self::Muted => (0x51435fff, 0x000000ff),
            Self::Amber => (0xffc247ff, 0xffd400ff),
            Self::Danger => (0xb8213aff, 0x8c0018ff),
            Self::Rose => (0xff8aa5ff, 0xffb3c4ff),
            Self::Leaf => (0x4cc463ff, 0x00a32eff),
            Self::Focus => (0x3f83f8ff, 0x0a7cffff),
            Self::Orbit => (0xd2ccf50a, 0xffffff00),
            Self::Lamplight => (0xffd98a70, 0xffd98a40),
            Self::Scrim => (0x0d0f26dd, 0x000000f5),
            Self::Shadow => (0x0b0c1f99, 0x000000cc),
        };
        let [red, green, blue, alpha] = u32::to_be_bytes(if high_contrast { strong } else { usual });
        Color::srgba_u8(red, green, blue, alpha)
    }
}

/// A face and size of type.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// The game's name.
    Hero,
    /// A large figure.
    Figure,
    /// A screen's title.
    Title,
    /// A panel's title, or a button's label.
    Heading,
    /// Text that must not be missed.
    Strong,
    /// Running text.
    Body,
    /// A short label.
    Label,
    /// An aside. Nothing is smaller.
    Small,
}

impl Type {
    /// Its height, in interface pixels.
    pub(super) fn size(self) -> f32 {
        match self {
            Self::Hero => 104.0,
            Self::Figure => 46.0,
            Self::Title => 34.0,
            Self::Heading => 22.0,
            Self::Strong | Self::Body => 18.0,
            Self::Label | Self::Small => 16.0,
        }
    }

    /// The same where room is scarcest.
    pub(super) fn size_on_a_phone(self) -> f32 {
        match self {
            Self::Hero => 72.0,
            Self::Figure => 36.0,
            Self::Title => 26.0,
            Self::Heading => 18.0,
            Self::Strong | Self::Body | Self::Label | Self::Small => 16.0,
        }
    }
}

/// The colour of text, or the tint of a white picture.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Ink(pub Tone);

/// The colour of a node's background.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Fill(pub Tone);

/// The colour of a node's border.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Edge(pub Tone);

/// The game's typefaces.
#[derive(AssetCollection, Resource)]
pub struct Fonts {
    /// For titles and figures.
    #[asset(path = "fonts/Fredoka-SemiBold.ttf")]
    pub round: Handle<Font>,
    #[asset(path = "fonts/AtkinsonHyperlegible-Regular.ttf")]
    plain: Handle<Font>,
    #[asset(path = "fonts/AtkinsonHyperlegible-Bold.ttf")]
    bold: Handle<Font>,
}

impl Fonts {
    /// The one that `kind` is set in.
    pub(super) fn face(&self, kind: Type) -> &Handle<Font> {
        match kind {
            Type::Hero | Type::Figure | Type::Title | Type::Heading => &self.round,
            Type::Strong | Type::Label => &self.bold,
            Type::Body | Type::Small => &self.plain,
        }
    }
}

fn set_type(add: On<Insert, Type>, fonts: If<Res<Fonts>>, mut texts: Query<(&Type, &mut TextFont)>) {
    let Ok((&kind, mut font)) = texts.get_mut(add.entity) else { return };
    font.font = fonts.face(kind).clone().into();
    font.font_size = FontSize::Px(kind.size());
}

fn paint_ink(settings: Res<Settings>, inked: Query<(Ref<Ink>, AnyOf<(&mut TextColor, &mut ImageNode, &mut Sprite)>)>) {
    for (ink, (text, image, sprite)) in inked {
        if ink.is_changed() || settings.is_changed() {
            let color = ink.0.color(settings.high_contrast);
            text.into_iter().for_each(|mut text| text.0 = color);
            image.into_iter().for_each(|mut image| image.color = color);
            sprite.into_iter().for_each(|mut sprite| sprite.color = color);
        }
    }
}

fn paint_fill(settings: Res<Settings>, filled: Query<(Ref<Fill>, &mut BackgroundColor)>) {
    for (fill, mut background) in filled {
        if fill.is_changed() || settings.is_changed() {
            background.0 = fill.0.color(settings.high_contrast);
        }
    }
}

fn paint_edge(settings: Res<Settings>, edged: Query<(Ref<Edge>, &mut BorderColor)>) {
    for (edge, mut border) in edged {
        if edge.is_changed() || settings.is_changed() {
            *border = BorderColor::all(edge.0.color(settings.high_contrast));
        }
    }
}
