# Makes targets from libraries' sources. Only SFML and SDL run their own build scripts: the others
# need none, so no change in CMake can break them. Nothing made here is installed.
include(FetchContent)

# Sets `fetched` to the folder that holds the sources.
function(twinwake_fetch name repository tag)
    string(TOUPPER ${name} upper)
    if(FETCHCONTENT_SOURCE_DIR_${upper})
        message(STATUS "${name}: building from ${FETCHCONTENT_SOURCE_DIR_${upper}}")
    else()
        message(STATUS "${name} is not installed: fetching ${tag}")
    endif()
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
        GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR no-build-script)
    FetchContent_MakeAvailable(${name})
    FetchContent_GetProperties(${name} SOURCE_DIR folder)
    set(fetched "${folder}" PARENT_SCOPE)
endfunction()

# Declares package::package from the headers in `folder`.
function(twinwake_header_library package folder)
    set(target ${package}::${package})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${folder}")
    if(package STREQUAL "fmt")
        target_compile_definitions(${target} INTERFACE FMT_HEADER_ONLY)
    elseif(package STREQUAL "spdlog")
        target_compile_definitions(${target} INTERFACE SPDLOG_FMT_EXTERNAL)
        target_link_libraries(${target} INTERFACE fmt::fmt Threads::Threads)
    elseif(package STREQUAL "tinyobjloader")
        set(source "${PROJECT_BINARY_DIR}/generated/tiny_obj_loader.cpp")
        file(CONFIGURE OUTPUT "${source}"
            CONTENT "#define TINYOBJLOADER_IMPLEMENTATION\n#include <tiny_obj_loader.h>\n")
        add_library(tiny_obj_loader STATIC "${source}")
        target_include_directories(tiny_obj_loader SYSTEM PRIVATE "${folder}")
        target_link_libraries(${target} INTERFACE tiny_obj_loader)
    endif()
endfunction()

# A macro, since a language cannot be enabled from within a function.
macro(twinwake_build_zlib folder)
    enable_language(C)
    file(GLOB zlib_sources "${folder}/*.c")
    list(FILTER zlib_sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
    add_library(zlib STATIC ${zlib_sources})
    target_include_directories(zlib SYSTEM PUBLIC "${folder}")
    set_target_properties(zlib PROPERTIES UNITY_BUILD OFF)
    add_library(ZLIB::ZLIB ALIAS zlib)
endmacro()

# Runs a library's own build script, with each NAME=VALUE as a setting. The result is static.
function(twinwake_add_library name folder)
    foreach(setting IN LISTS ARGN)
        string(REGEX MATCH "([^=]+)=(.*)" setting "${setting}")
        set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}" CACHE INTERNAL "")
    endforeach()
    set(BUILD_SHARED_LIBS OFF)
    set(CMAKE_UNITY_BUILD OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # CMake 4 refuses a script that asks for less.
    set(CMAKE_CXX_STANDARD 17)
    add_subdirectory("${folder}" "${PROJECT_BINARY_DIR}/libraries/${name}" EXCLUDE_FROM_ALL)
endfunction()

# So that the project's warnings are not applied to a library's headers.
function(twinwake_trust_headers target)
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
endfunction()

function(twinwake_build_sfml folder)
    set(settings SFML_BUILD_AUDIO=OFF SFML_BUILD_NETWORK=OFF SFML_INSTALL_PKGCONFIG_FILES=OFF)
    if(EXISTS "${folder}/cmake/Modules/FindFreetype.cmake")
        # The game draws its own letters. SFML 2 insists on FreeType, so it is told that it has it,
        # and the files that would use it are left out.
        list(APPEND settings "FREETYPE_INCLUDE_DIRS=${folder}/include" FREETYPE_LIBRARY=m)
        set(left_out "/(Font|Text)\\.cpp$")
    endif()
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -w")
    twinwake_add_library(sfml "${folder}" ${settings})
    if(left_out)
        get_target_property(sources sfml-graphics SOURCES)
        list(FILTER sources EXCLUDE REGEX "${left_out}")
        set_target_properties(sfml-graphics PROPERTIES SOURCES "${sources}")
    endif()
    twinwake_trust_headers(sfml-graphics)
endfunction()

# Only pads and sound: the window is SFML's.
macro(twinwake_build_sdl folder)
    enable_language(C)
    twinwake_add_library(sdl "${folder}" SDL_SHARED=OFF SDL_STATIC=ON SDL_TEST=OFF
        SDL2_DISABLE_INSTALL=ON SDL2_DISABLE_UNINSTALL=ON SDL2_DISABLE_SDL2MAIN=ON
        SDL_RENDER=OFF SDL_OPENGL=OFF SDL_OPENGLES=OFF SDL_VULKAN=OFF SDL_X11=OFF SDL_WAYLAND=OFF
        SDL_KMSDRM=OFF SDL_RPI=OFF SDL_VIVANTE=OFF SDL_OFFSCREEN=OFF SDL_IBUS=OFF
        SDL_SNDIO=OFF SDL_LIBSAMPLERATE=OFF)
    twinwake_trust_headers(SDL2-static)
endmacro()
