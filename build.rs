//! Tells Cargo about the embedded files, and the linker what Windows needs.

use std::env;

fn main() {
    // `include_dir!` alone does not notice a file that is added or removed.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");

    let target = env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        let project = env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
        println!("cargo::rerun-if-changed=packaging/windows.manifest");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{project}/packaging/windows.manifest");
    }
}
