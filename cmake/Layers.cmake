set(TWINWAKE_OPTIMISED_LAYERS "" CACHE STRING "Layers to optimise even in a debug build")
option(TWINWAKE_UNITY_BY_FOLDER "In a unity build, compile each folder apart, for quick rebuilds" OFF)
set(TWINWAKE_PRECOMPILED "" CACHE STRING "Standard headers to precompile for each layer")
set(TWINWAKE_LAYERS "")
set(TWINWAKE_CORE_LAYERS "")

# Gives `target` every source under `folder`, and the project's warnings. In a unity build they
# are one translation unit, so a file's private names must be unique within its layer.
function(twinwake_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    foreach(source IN LISTS sources)
        set(parent "${folder}")
        if(TWINWAKE_UNITY_BY_FOLDER)
            cmake_path(GET source PARENT_PATH parent)
        endif()
        cmake_path(GET parent FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PRIVATE "${folder}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    twinwake_warnings(${target})
endfunction()

function(twinwake_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${TWINWAKE_WERROR}>:/WX>)
        return()
    endif()
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
        $<$<BOOL:${TWINWAKE_WERROR}>:-Werror> "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endfunction()

# Compiles packages into `target` from their headers, so that whatever links it needs nothing more.
function(twinwake_use_headers target)
    foreach(package IN LISTS ARGN)
        target_include_directories(${target} SYSTEM
            PRIVATE $<TARGET_PROPERTY:${package},INTERFACE_INCLUDE_DIRECTORIES>)
    endforeach()
    if(fmt::fmt IN_LIST ARGN)
        target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
    endif()
endfunction()

# Gives a layer the objects of `part` in place of those sources, so that a library can have them too.
function(twinwake_share_objects layer part)
    get_target_property(sources ${layer} SOURCES)
    get_target_property(shared ${part} SOURCES)
    list(REMOVE_ITEM sources ${shared})
    set_target_properties(${layer} PROPERTIES SOURCES "${sources}")
    target_sources(${layer} PRIVATE $<TARGET_OBJECTS:${part}>)
endfunction()

# Declares the library twinwake_<name>, on top of the layer declared before it. A PROGRAM layer also
# has a main.cpp, and nothing is built on top of it. HEADERS_OF is for twinwake_use_headers.
function(twinwake_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "CORE" "PROGRAM" "PUBLIC;PRIVATE;HEADERS_OF")
    set(target twinwake_${name})
    set(folder "${PROJECT_SOURCE_DIR}/src/${name}")
    add_library(${target} STATIC)
    twinwake_sources(${target} "${folder}")
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    target_link_libraries(${target}
        PUBLIC ${TWINWAKE_TOP_LAYER} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    twinwake_use_headers(${target} ${layer_HEADERS_OF})
    foreach(header IN LISTS TWINWAKE_PRECOMPILED)
        target_precompile_headers(${target} PRIVATE <${header}>)
    endforeach()
    if(name IN_LIST TWINWAKE_OPTIMISED_LAYERS)
        target_compile_options(${target} PRIVATE -O1)
    endif()

    if(layer_PROGRAM)
        add_executable(${layer_PROGRAM} "${folder}/main.cpp")
        target_link_libraries(${layer_PROGRAM} PRIVATE ${target})
        set_target_properties(${layer_PROGRAM} PROPERTIES UNITY_BUILD OFF)
        twinwake_warnings(${layer_PROGRAM})
    else()
        set(TWINWAKE_TOP_LAYER ${target} PARENT_SCOPE)
    endif()
    set(TWINWAKE_LAYERS ${TWINWAKE_LAYERS} ${name} PARENT_SCOPE)
    if(layer_CORE)
        set(TWINWAKE_CORE_LAYERS ${TWINWAKE_CORE_LAYERS} ${name} PARENT_SCOPE)
    endif()
endfunction()

# The layers share one include folder, so the compiler alone would not catch an upward include.
function(twinwake_enforce_layers)
    add_custom_target(check-layers ALL
        COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${TWINWAKE_LAYERS}"
                "-DCORE=${TWINWAKE_CORE_LAYERS}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake"
        COMMENT "Checking that the layers run one way"
        VERBATIM)
endfunction()
