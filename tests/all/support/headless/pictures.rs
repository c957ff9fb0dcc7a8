//! Pictures of a game that has no window, for looking over a translation. `MOSCA_PICTURES` names their folder.

use std::path::PathBuf;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::Player;

/// Where pictures go, if any are wanted.
pub fn folder() -> Option<PathBuf> {
    std::env::var_os("MOSCA_PICTURES").map(PathBuf::from)
}

impl Player {
    /// Writes what is on show as a PAM file, if pictures are wanted.
    pub fn photograph(&mut self, name: &str) {
        let Some(folder) = folder() else { return };
        let path = folder.join(name.replace(|letter: char| !letter.is_alphanumeric(), "-")).with_extension("pam");
        let world = self.app.world_mut();
        let UVec2 { x, y } = world.get::<Window>(self.window).unwrap().physical_size();
        let film = Image::new_target_texture(x, y, TextureFormat::Rgba8UnormSrgb, None);
        let film = world.resource_mut::<Assets<Image>>().add(film);
        let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
        world.entity_mut(camera).insert((RenderTarget::from(film.clone()), IsDefaultUiCamera));
        self.frames(3);
        let file = path.clone();
        self.app.world_mut().spawn(Screenshot::image(film)).observe(move |shot: On<ScreenshotCaptured>| {
            let header = format!("P7\nWIDTH {x}\nHEIGHT {y}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n");
            std::fs::write(&file, [header.as_bytes(), shot.image.data.as_ref().unwrap()].concat()).unwrap();
        });
        _ = std::fs::remove_file(&path);
        self.until("a picture", |_| path.exists());
        self.app.world_mut().entity_mut(camera).insert(RenderTarget::default());
        self.frames(2);
    }
}
