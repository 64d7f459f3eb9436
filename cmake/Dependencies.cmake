# Every library comes from the system when it can, and otherwise from its makers at a pinned tag.
# -DFETCHCONTENT_SOURCE_DIR_<NAME>=FOLDER stands in for a download.
include(Fetch)

# Looks for `package` unless something has already provided `target`, and says whether it is missing.
macro(twinwake_find package target)
    if(NOT TARGET ${target})
        find_package(${package} ${ARGN} QUIET)
    endif()
    set(missing ON)
    if(TARGET ${target})
        set(missing OFF)
    endif()
endmacro()

# A library that works from its headers alone, which are in `folder` of its repository.
macro(twinwake_require package version repository tag folder)
    twinwake_find(${package} ${package}::${package} ${version})
    if(missing)
        twinwake_fetch(${package} ${repository} ${tag})
        twinwake_header_library(${package} "${fetched}/${folder}")
    endif()
endmacro()

find_package(Threads REQUIRED)
twinwake_require(fmt "" fmtlib/fmt 12.2.0 include)
twinwake_require(glm "" g-truc/glm 1.0.1 .)
twinwake_require(tomlplusplus 3.0 marzer/tomlplusplus v3.4.0 include)
twinwake_require(nlohmann_json 3.10 nlohmann/json v3.11.3 include)
twinwake_require(tinyobjloader "" tinyobjloader/tinyobjloader v2.0.0rc13 .)

twinwake_find(ZLIB ZLIB::ZLIB 1.2)
if(missing)
    twinwake_fetch(zlib madler/zlib v1.3.2)
    twinwake_build_zlib("${fetched}")
endif()

if(TWINWAKE_PYTHON)
    return()
endif()

twinwake_require(spdlog 1.9 gabime/spdlog v1.17.0 include)
twinwake_require(CLI11 2.1 CLIUtils/CLI11 v2.6.1 include)
if(TWINWAKE_TESTS)
    twinwake_require(doctest 2.4 doctest/doctest v2.4.12 .)
endif()

# Asio has no CMake package.
if(NOT TARGET asio::asio)
    find_path(ASIO_INCLUDE_DIR asio/ip/udp.hpp)
    set(fetched "${ASIO_INCLUDE_DIR}")
    if(NOT ASIO_INCLUDE_DIR OR CMAKE_DISABLE_FIND_PACKAGE_asio)
        twinwake_fetch(asio chriskohlhoff/asio asio-1-30-2)
        string(APPEND fetched /asio/include)
    endif()
    twinwake_header_library(asio "${fetched}")
endif()

if(TWINWAKE_HEADLESS)
    return()
endif()

# SFML 3 renamed its components and targets. The project uses the new name for either.
twinwake_find(SFML SFML::Graphics 3 COMPONENTS Graphics)
if(missing)
    twinwake_find(SFML sfml-graphics 2.5 COMPONENTS graphics)
endif()
if(missing)
    # SFML 2 is what the packages are built and tested with, but today's libc++ rejects it.
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(_LIBCPP_VERSION version TWINWAKE_LIBCXX)
    if(TWINWAKE_LIBCXX)
        twinwake_fetch(SFML SFML/SFML 3.0.2)
    else()
        twinwake_fetch(SFML SFML/SFML 2.5.1)
    endif()
    twinwake_build_sfml("${fetched}")
endif()
if(NOT TARGET SFML::Graphics)
    add_library(SFML::Graphics ALIAS sfml-graphics)
endif()

twinwake_find(SDL2 SDL2::SDL2 2.0.18)
if(missing)
    twinwake_fetch(SDL2 libsdl-org/SDL release-2.26.5)
    twinwake_build_sdl("${fetched}")
endif()

if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED COMPONENTS Xrandr xkbcommon)
    set(TWINWAKE_DISPLAY_LIBRARIES X11::X11 X11::Xrandr X11::xkbcommon)
endif()
