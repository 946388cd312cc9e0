# Puts Rust's WebAssembly target and fontTools within reach. Sourced by `web` and `.ci/run`.
# shellcheck shell=bash

web_target=wasm32-unknown-unknown
web_tools=${XDG_CACHE_HOME:-$HOME/.cache}/shannon/web
web_python=$web_tools/python/bin/python

set_up_web_toolchain() {
    local tool
    for tool in cargo python3; do
        command -v "$tool" >/dev/null && continue
        echo "The site is built with Rust 1.95 or later (https://rustup.rs) and Python 3, and $tool is missing." >&2
        return 1
    done
    set_up_web_target && set_up_font_tools
}

set_up_font_tools() {
    "$web_python" -c 'import fontTools' 2>/dev/null && return
    echo "Installing fontTools into $web_tools/python." >&2
    python3 -m venv "$web_tools/python" &&
        "$web_python" -m pip install --quiet --disable-pip-version-check 'fonttools>=4.55,<5' >&2
}

has_web_target() {
    [ -d "$(rustc --print target-libdir --target "$web_target")" ]
}

set_up_web_target() {
    has_web_target && return
    # conda-forge has the target for this version, but not for 1.95.
    local version=1.96.0
    local conda=$web_tools/rust-$version
    if [ ! -d "$conda/lib/rustlib/$web_target" ] && command -v rustup >/dev/null; then
        echo "Adding Rust's target $web_target with rustup." >&2
        rustup target add "$web_target" && has_web_target && return
    fi
    if [ ! -d "$conda/lib/rustlib/$web_target" ] && command -v micromamba >/dev/null; then
        echo "Installing Rust $version with the target $web_target from conda-forge into $conda." >&2
        micromamba create --yes --quiet --prefix "$conda" --channel conda-forge \
            "rust=$version" "rust-std-$web_target=$version" >&2 || true
    fi
    if [ -d "$conda/lib/rustlib/$web_target" ]; then
        export PATH=$conda/bin:$PATH
        return
    fi
    echo "Rust's target $web_target is needed, and could not be installed. Get it with" >&2
    echo "'rustup target add $web_target' or from your system's packages, and run this again." >&2
    return 1
}
