//! Puts the icon and the version into the Windows program, where Explorer looks for them.

use std::{env, io};

const ICON: &str = "assets/icon/stone-game.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Stone Game")
            .set("FileDescription", "Stone Game")
            .compile()?;
    }
    Ok(())
}
