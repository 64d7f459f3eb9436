# Every library comes from the system when it can, and otherwise from its makers at a pinned tag.
include(FetchContent)

macro(twinwake_require package version repository tag)
    if(NOT TARGET ${package}::${package})
        find_package(${package} ${version} QUIET ${ARGN})
    endif()
    if(NOT TARGET ${package}::${package} AND NOT ${package}_FOUND)
        message(STATUS "${package} ${version} is not installed: fetching ${tag}")
        FetchContent_Declare(${package}
            GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON)
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()

find_package(Threads REQUIRED)
set(SPDLOG_FMT_EXTERNAL ON)
twinwake_require(fmt "" fmtlib/fmt 9.1.0)
twinwake_require(spdlog 1.9 gabime/spdlog v1.11.0)
twinwake_require(glm "" g-truc/glm 1.0.1)
twinwake_require(CLI11 2.1 CLIUtils/CLI11 v2.4.2)
twinwake_require(tomlplusplus 3.0 marzer/tomlplusplus v3.4.0)
twinwake_require(nlohmann_json 3.10 nlohmann/json v3.11.3)
twinwake_require(tinyobjloader "" tinyobjloader/tinyobjloader v2.0.0rc13)
twinwake_require(ZLIB 1.2 madler/zlib v1.3.1)

# Built from source, these two lack the names that their installed packages give them.
if(NOT TARGET tinyobjloader::tinyobjloader)
    add_library(tinyobjloader::tinyobjloader ALIAS tinyobjloader)
endif()
if(NOT TARGET ZLIB::ZLIB)
    add_library(ZLIB::ZLIB ALIAS zlibstatic)
endif()

if(TWINWAKE_TESTS)
    twinwake_require(doctest 2.4 doctest/doctest v2.4.11)
endif()

if(NOT TWINWAKE_HEADLESS)
    # Asking for 2.5 accepts 2.6 and passes over SFML 3, whose interface differs.
    twinwake_require(SFML 2.5 SFML/SFML 2.6.2 COMPONENTS graphics)
    twinwake_require(SDL2 "" libsdl-org/SDL release-2.32.10)
    if(UNIX AND NOT APPLE)
        find_package(X11 REQUIRED)
        set(TWINWAKE_DISPLAY_LIBRARIES X11::X11 X11::xkbcommon)
    endif()
endif()
