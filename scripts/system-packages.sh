# Installs the Linux packages that Bevy needs, if any are missing. Sourced by `play` and `test`.
# shellcheck shell=bash

# Usage: install_system_packages game|tests|browser
install_system_packages() {
    [ "$(uname -s)" = Linux ] || return 0
    local -a game tests webkit query install missing=() root=()
    if command -v apt-get >/dev/null; then
        game=(gcc pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev libxkbcommon-x11-0
            libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers)
        tests=(xvfb xdotool x11-xkb-utils)
        webkit=(xvfb webkit2gtk-driver)
        query=(is_installed_on_debian)
        install=(sh -c 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y "$@"' --)
    elif command -v dnf >/dev/null; then
        game=(gcc pkgconf-pkg-config alsa-lib-devel systemd-devel wayland-devel libxkbcommon-devel
            libxkbcommon-x11 libX11-xcb libXcursor libXi libXrandr vulkan-loader mesa-vulkan-drivers)
        tests=(xorg-x11-server-Xvfb xdotool setxkbmap)
        webkit=(xorg-x11-server-Xvfb webkitgtk6.0)
        query=(rpm -q)
        install=(dnf install -y)
    elif command -v pacman >/dev/null; then
        game=(gcc pkgconf alsa-lib wayland libxkbcommon libxkbcommon-x11 libxcursor libxi libxrandr
            vulkan-icd-loader vulkan-swrast)
        tests=(xorg-server-xvfb xdotool xorg-setxkbmap)
        webkit=(xorg-server-xvfb webkitgtk-6.0)
        query=(pacman -Q)
        install=(pacman -S --needed --noconfirm)
    else
        echo "No apt, dnf or pacman here. If the build fails, install pkg-config and the development" >&2
        echo "packages of ALSA, Wayland and xkbcommon, and a Vulkan driver." >&2
        return 0
    fi
    [ "$1" != tests ] || game+=("${tests[@]}")
    [ "$1" != browser ] || game+=("${webkit[@]}")
    # A browser that is there already, of whatever package, will do.
    if [ "$1" = browser ] && [ -z "${CHROMIUM:-}$(type -P chromium chromium-browser google-chrome)" ]; then
        game+=(chromium)
    fi
    local package
    for package in "${game[@]}"; do
        "${query[@]}" "$package" >/dev/null 2>&1 || missing+=("$package")
    done
    [ "${#missing[@]}" -gt 0 ] || return 0
    echo "Installing system packages that are missing: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || root=(sudo)
    "${root[@]}" "${install[@]}" "${missing[@]}"
}

is_installed_on_debian() {
    dpkg-query -W -f='${db:Status-Status}' "$1" | grep -q '^installed'
}
