//! Says which assets and languages to embed, and gives the Windows program its icon.

mod locales;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    // `include_dir!` cannot see an added file by itself. The `dev` feature embeds nothing.
    println!("cargo::rerun-if-changed={}", if cfg!(feature = "dev") { "build.rs" } else { "assets" });
    // Left relative to the checkout, since several may share one build.
    let mut assets = PathBuf::from("assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let is_for_a_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    locales::embed(&out, is_for_a_page)?;
    if is_for_a_page {
        let copy = out.join("assets");
        _ = fs::remove_dir_all(&copy);
        copy_for_page(&assets, &copy)?;
        assets = copy;
    }
    println!("cargo::rustc-env=MOSCA_ASSETS={}", assets.display());
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("scripts/packaging/mosca.ico")
            .set("ProductName", "Mosca")
            .compile()?;
    }
    Ok(())
}

/// The folders whose drawings `make-page` packs apart.
const SCENERY: [&str; 3] = ["assets/art/cave", "assets/art/place", "assets/art/story"];

/// Copies a folder, but leaves the sounds, the scenery and the font for Chinese empty. A page fetches them later, so none delays its start.
fn copy_for_page(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    let is_scenery = SCENERY.iter().any(|folder| from.starts_with(folder));
    for entry in fs::read_dir(from)? {
        let (path, copy) = entry.map(|entry| (entry.path(), to.join(entry.file_name())))?;
        match path.extension() {
            _ if path.is_dir() => copy_for_page(&path, &copy)?,
            // The font for Chinese is the only `.otf`.
            Some(ending) if ending == "ogg" || ending == "otf" || ending == "svg" && is_scenery => fs::write(copy, "")?,
            _ => _ = fs::copy(path, copy)?,
        }
    }
    Ok(())
}
