//! Widgets that hold a value: steppers, text fields, and text that keeps itself up to date.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use super::{
    basics::{Named, Ui, centred, centred_row, icon, label, long_label, rest_of_row, rigid, rounded, row},
    buttons::{Clickable, Quiet, Target, slab, triggers},
};
use crate::{
    frame::Frame,
    input::{ByFinger, Intent},
    platform::{Pasted, type_with_fingers},
    ui::{
        audio::Sound,
        controls::Controls,
        fit::{padded, when_small},
        layer::Focusable,
        theme::{Edge, Fill, Ink, Tone, Type},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_adjust)
        .add_observer(select_all)
        .add_observer(type_by_finger)
        .add_observer(paste_in)
        .add_systems(Update, refresh_live.run_if(any_with_component::<Live>).in_set(Frame::Animate));
}

/// The player wants a stepper's next value, or the one before.
#[derive(EntityEvent, Clone, Copy)]
pub struct Adjust {
    entity: Entity,
    /// 1 or -1.
    pub by: i8,
}

impl Adjust {
    /// The choice that comes after or before `current`, going round at the ends.
    pub fn cycle<T: PartialEq + Clone>(self, choices: &[T], current: &T) -> T {
        let at = choices.iter().position(|choice| choice == current).unwrap_or(0);
        choices[(at + choices.len()).wrapping_add_signed(self.by.into()) % choices.len()].clone()
    }
}

/// On a [`text_field`] whose words start selected, so that typing replaces them.
#[derive(Component)]
pub struct Selected;

/// Keeps this entity's text equal to what a function says.
#[derive(Component)]
pub struct Live(Box<dyn Fn(&World) -> String + Send + Sync>);

impl Live {
    /// Text that follows one resource.
    pub fn of<R: Resource>(words: impl Fn(&R) -> String + Send + Sync + 'static) -> Self {
        Self(Box::new(move |world| world.get_resource().map(&words).unwrap_or_default()))
    }
}

/// Adds a named value between two arrows. `action` should observe [`Adjust`].
pub fn stepper(ui: &mut Ui, name: impl Into<String>, value: Live, action: impl Bundle) {
    // Among buttons that share lines, it keeps the room for a short name.
    let slimmer = when_small(|line: &mut Node| (line.padding, line.min_width) = (UiRect::horizontal(px(4)), px(260)));
    let mut line = ui.spawn((form_row(), slimmer, Focusable, action));
    let entity = line.id();
    let adjusts = |by| triggers(Adjust { entity, by });
    let keys = Controls::default()
        .on_each(Intent::Left, Adjust { entity, by: -1 })
        .on_each(Intent::Right, Adjust { entity, by: 1 });
    let arrow = |by: i8| {
        let face = Node { width: px(36), height: px(34), flex_shrink: 0.0, ..centred_row(0.0) };
        let turned = UiTransform::from_scale(vec2(by.into(), 1.0));
        (slab(face, Tone::Sand), Quiet, adjusts(by), children![(icon("icon/play", 14.0, Tone::Plum), turned)])
    };
    let middle = Node { width: percent(42), min_width: px(0), ..centred_row(0.0) };
    line.insert((keys, adjusts(1))).with_children(|line| {
        line.spawn((rest_of_row(), long_label(name, Type::Strong, Tone::Plum)));
        line.spawn(arrow(-1));
        let narrower = when_small(|middle: &mut Node| middle.width = percent(35));
        let value = (Node { min_width: px(0), ..rest_of_row() }, centred("", Type::Strong, Tone::Plum), value);
        line.spawn((middle, narrower, Clickable, Quiet, adjusts(1), children![value]));
        line.spawn(arrow(1));
    });
}

/// Adds a named field for one line of at most `most` characters. Its `EditableText` is beside `marker`.
pub fn text_field(ui: &mut Ui, name: impl Into<String>, (value, most): (&str, usize), marker: impl Bundle) {
    let name = name.into();
    let rim = Node { border: UiRect::all(px(2)), overflow: Overflow::clip_x(), ..rounded(8.0, default()) };
    let field = Node { width: percent(68), padding: UiRect::axes(px(10), px(4)), ..rim };
    let editable = EditableText { max_characters: Some(most.max(value.chars().count())), ..EditableText::new(value) };
    let selection_color = Tone::Amber.color(false);
    let cursor = TextCursorStyle { color: Tone::Plum.color(false), selection_color, ..default() };
    let look = (Type::Body, Ink(Tone::Plum), Fill(Tone::Paper), Edge(Tone::Plum), TextLayout::no_wrap());
    let slimmer = when_small(|line: &mut Node| line.padding = UiRect::horizontal(px(4)));
    ui.spawn((form_row(), slimmer)).with_children(|line| {
        line.spawn((rest_of_row(), label(name.clone(), Type::Strong, Tone::Plum)));
        let taller = when_small(padded(10.0, 12.0));
        line.spawn((field, taller, editable, cursor, look, Focusable, Target, Named(name), marker));
    });
}

/// One line of a form.
pub fn form_row() -> Node {
    Node { padding: UiRect::axes(px(8), px(3)), ..rounded(10.0, rigid(row(6.0))) }
}

fn select_all(added: On<Add, Selected>, mut fields: Query<&mut EditableText>) {
    if let Ok(mut field) = fields.get_mut(added.entity) {
        field.queue_edit(TextEdit::SelectAll);
    }
}

fn type_by_finger(tap: On<Pointer<Press>>, by_finger: Res<ByFinger>, mut fields: Query<(&mut EditableText, &Named)>) {
    if let Some((mut field, name)) = fields.get_mut(tap.entity).ok().filter(|_| **by_finger)
        && let Some(words) = type_with_fingers(&name.0, &field.value().to_string())
    {
        field.editor_mut().set_text("");
        insert_what_fits(&mut field, &words);
    }
}

/// A browser pastes into the page, and not into a field.
fn paste_in(pasted: On<Pasted>, focus: Res<InputFocus>, mut fields: Query<&mut EditableText>) {
    if let Some(mut field) = focus.get().and_then(|field| fields.get_mut(field).ok()) {
        insert_what_fits(&mut field, pasted.0.lines().next().unwrap_or_default());
    }
}

/// Bevy refuses the whole of an insertion that is too long, so this makes one for each letter.
fn insert_what_fits(field: &mut EditableText, words: &str) {
    for letter in words.chars().take(field.max_characters.unwrap_or(usize::MAX)) {
        field.queue_edit(TextEdit::Insert(letter.to_string().into()));
    }
}

fn answer_adjust(adjust: On<Adjust>, mut commands: Commands, mut focus: ResMut<InputFocus>) {
    focus.set(adjust.entity, FocusCause::Pressed);
    commands.trigger(Sound("sound/focus"));
}

fn refresh_live(mut commands: Commands, world: &World, texts: Query<(Entity, &Live, &Text)>) {
    for (entity, live, text) in texts {
        let words = live.0(world);
        if words != text.0 {
            commands.entity(entity).try_insert(Text(words));
        }
    }
}
