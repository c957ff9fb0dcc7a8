# Sourced by the other scripts: goes to the checkout, and installs whatever is missing.

cd "$(dirname "$0")/.."

# One build for every clone and every script.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/mosca/target}"
TOOLS=$CARGO_TARGET_DIR/tools
PATH=$TOOLS/bin:$PATH

BUILD_PACKAGES="build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev libfontconfig-dev"
PLAY_PACKAGES="libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6"
SCREEN_PACKAGES="xvfb xauth xdotool x11-xkb-utils openbox wmctrl x11-utils x11-xserver-utils"
WAYLAND_PACKAGES="weston libegl-mesa0 libgl1-mesa-dri wl-clipboard"
READER_PACKAGES="dbus at-spi2-core"
SOUND_PACKAGES="pulseaudio pulseaudio-utils libasound2-plugins"

# Installs the Debian packages that are not installed yet. If it cannot, it names them, and the script goes on.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If the next step fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    # One source that is down fails the update, and the others may still serve.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove $missing >/dev/null && return 0
    echo "Trying without them. If that fails, run this as root: apt-get install$missing" >&2
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else command -v sudo >/dev/null && sudo "$@"; fi
}

need_rust() {
    command -v cargo >/dev/null || PATH="$HOME/.cargo/bin:$PATH"
    command -v cargo >/dev/null && return 0
    echo "Mosca needs Rust 1.95 or later. Install it from https://rustup.rs, then run this again." >&2
    exit 1
}

# Builds a Cargo subcommand at this version, once, and unoptimised, since it runs only once or twice.
need_tool() {
    tool=$1 tool_version=$2
    shift 2
    [ -x "$TOOLS/bin/${tool%-cli}" ] && return 0
    set -- --debug --config profile.dev.debug=0 --root "$TOOLS" --target-dir "$TOOLS/build" "$tool@$tool_version" "$@"
    # A registry may lack a version that the tool's own lock file names.
    cargo install --locked "$@" || cargo install "$@"
}

WEB_TARGET=wasm32-unknown-unknown

# Defines `web_cargo`, which is Cargo with the standard library for a browser. Where rustup cannot fetch that, it is
# conda-forge's Rust, whose builds are kept apart.
need_web_rust() {
    if [ ! -d "$TOOLS/rust-web" ] && rustup target add $WEB_TARGET 2>/dev/null; then
        web_cargo() { CARGO_TARGET_DIR=$CARGO_TARGET_DIR/web cargo "$@"; }
        return 0
    fi
    [ -d "$TOOLS/rust-web" ] || micromamba create -q -y -p "$TOOLS/rust-web" -c conda-forge rust=1.96.0 rust-std-$WEB_TARGET=1.96.0
    web_cargo() {
        PATH=$TOOLS/rust-web/bin:$PATH CC=gcc CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=gcc \
            CARGO_TARGET_DIR=$CARGO_TARGET_DIR/web cargo "$@"
    }
}

# Installs Chromium, and what Node needs to drive it and Firefox.
need_browser() {
    need_packages chromium
    command -v npm >/dev/null || need_packages nodejs npm
    [ -d "$TOOLS/node_modules/puppeteer-core" ] || npm install --silent --prefix "$TOOLS" playwright-core@1 puppeteer-core@24
    export NODE_PATH="$TOOLS/node_modules"
}
