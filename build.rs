//! Makes Cargo notice added assets, and gives the Windows program its icon.

fn main() -> std::io::Result<()> {
    // `include_dir!` cannot see an added file by itself.
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("scripts/packaging/mosca.ico")
            .set("ProductName", "Mosca")
            .compile()?;
    }
    Ok(())
}
