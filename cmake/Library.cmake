# twinwake::sim, the library behind twinwake/sim.hpp. It holds the whole core and a header-only build of
# the rules reader, so a project that links it needs no other package.
add_library(twinwake_sim STATIC)
add_library(twinwake::sim ALIAS twinwake_sim)
twinwake_sources(twinwake_sim "${PROJECT_SOURCE_DIR}/src/sim")
foreach(layer IN LISTS TWINWAKE_CORE_LAYERS ITEMS assets)
    target_sources(twinwake_sim PRIVATE $<TARGET_OBJECTS:twinwake_${layer}>)
endforeach()
target_sources(twinwake_sim PRIVATE
    src/files/files.cpp src/storage/rules/rules_file.cpp src/storage/toml/toml_reader.cpp)

target_include_directories(twinwake_sim
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE src/storage
        $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>
        $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(twinwake_sim PRIVATE FMT_HEADER_ONLY TOML_ENABLE_FORMATTERS=0)
target_compile_features(twinwake_sim PUBLIC cxx_std_20)
set_target_properties(twinwake_sim PROPERTIES EXPORT_NAME sim)
