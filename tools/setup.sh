# shellcheck shell=bash
# Shared by ./play, ./check, CI and the tools: installs what is missing, and builds.

build_packages=(g++ cmake ninja-build libsfml-dev libsdl2-dev libx11-dev libxrandr-dev
    libxkbcommon-dev libglm-dev doctest-dev libspdlog-dev libfmt-dev libtomlplusplus-dev
    nlohmann-json3-dev zlib1g-dev libcli11-dev libtinyobjloader-dev libasio-dev libgl1-mesa-dri)
test_packages=(xvfb xauth xdotool x11-xkb-utils x11-utils x11-xserver-utils openbox wmctrl)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)
wine_packages=(wine wine64)
# For fetching a library that the distribution lacks, and for building SFML and SDL.
fallback_packages=(git ca-certificates libgl-dev libudev-dev libxcursor-dev libxi-dev
    libfreetype-dev libasound2-dev libpulse-dev)
# Those that apt could not offer, so that it is not asked again at every start.
lacking=build/packages-lacking.txt

name_packages_elsewhere() {
    local advice="your system's packages of those"
    if command -v dnf >/dev/null; then
        advice="sudo dnf install gcc-c++ cmake ninja-build git SFML-devel SDL2-devel"
        advice+=" libXrandr-devel libxkbcommon-devel"
    elif command -v pacman >/dev/null; then
        advice="sudo pacman -S --needed gcc cmake ninja git sfml sdl2-compat libxrandr libxkbcommon"
    elif command -v brew >/dev/null; then
        advice="brew install cmake ninja sfml sdl2"
    fi
    echo "The build needs a C++20 compiler, CMake, Ninja, git, SFML and SDL 2, and on Linux the" \
        "headers of Xlib, Xrandr and xkbcommon. It fetches any other library that is missing."
    echo "To install them: $advice"
}

apt_as_root() {
    local as_root=(sudo)
    [ "$(id -u)" -ne 0 ] || as_root=()
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2
}

# install_packages NAME...: installs those that it can. What that leaves out, the build will name.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() offered=() absent=() updated=yes
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            grep -qsxF -- "$package" "$lacking" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing missing packages with apt-get: ${missing[*]}" >&2
    apt_as_root update || updated=no
    for package in "${missing[@]}"; do
        if [[ $(LC_ALL=C apt-cache policy "$package" 2>/dev/null) == *Candidate:\ [0-9]* ]]; then
            offered+=("$package")
        else
            absent+=("$package")
        fi
    done
    if [ ${#offered[@]} -gt 0 ] && ! apt_as_root install -y --no-install-recommends "${offered[@]}"; then
        echo "Going on without them. To install them: sudo apt-get install ${offered[*]}" >&2
    fi
    [ ${#absent[@]} -gt 0 ] || return 0
    echo "apt does not offer: ${absent[*]}" >&2
    [ $updated = no ] || { mkdir -p build && printf '%s\n' "${absent[@]}" >>"$lacking"; }
}

configure_release() {
    command -v apt-get >/dev/null || name_packages_elsewhere
    [ ! -s "$lacking" ] || install_packages "${fallback_packages[@]}"
    cmake --preset release && return
    # An installed library may be too old or too new, which only CMake can tell.
    install_packages "${fallback_packages[@]}"
    cmake --preset release
}

# build_release [TARGET...]
build_release() {
    [ -f build/build.ninja ] || configure_release >&2
    cmake --build --preset release --target "${@:-all}" >&2
}
