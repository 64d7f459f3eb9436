# shellcheck shell=bash
# Shared by ./play, ./check and CI: installs what is missing, and builds.

build_packages=(g++ cmake ninja-build libsfml-dev libx11-dev libglm-dev doctest-dev libspdlog-dev
    libfmt-dev libtomlplusplus-dev nlohmann-json3-dev zlib1g-dev libcli11-dev libtinyobjloader-dev
    libsdl2-dev libxkbcommon-dev libgl1-mesa-dri)
test_packages=(xvfb xauth xdotool x11-xkb-utils)

# install_packages NAME...
install_packages() {
    if ! command -v apt-get >/dev/null; then
        [ -f build/build.ninja ] ||
            echo "This is not Debian or Ubuntu. The build needs your system's versions of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing missing packages with apt-get: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build_release [TARGET...]
build_release() {
    [ -f build/build.ninja ] || cmake --preset release >&2
    cmake --build --preset release --target "${@:-all}" >&2
}
