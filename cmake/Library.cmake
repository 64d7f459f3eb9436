# elite::sim, the library behind elite/sim.hpp. It holds the whole core and a header-only build of
# the rules reader, so a project that links it needs no other package.
add_library(elite_sim STATIC)
add_library(elite::sim ALIAS elite_sim)
elite_sources(elite_sim "${PROJECT_SOURCE_DIR}/src/sim")
foreach(layer IN LISTS ELITE_CORE_LAYERS ITEMS assets)
    target_sources(elite_sim PRIVATE $<TARGET_OBJECTS:elite_${layer}>)
endforeach()
target_sources(elite_sim PRIVATE
    src/storage/files/files.cpp src/storage/rules/rules_file.cpp src/storage/toml/toml_reader.cpp)

target_include_directories(elite_sim
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    PRIVATE src/storage
        $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>
        $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(elite_sim PRIVATE FMT_HEADER_ONLY TOML_ENABLE_FORMATTERS=0)
target_compile_features(elite_sim PUBLIC cxx_std_20)
set_target_properties(elite_sim PROPERTIES EXPORT_NAME sim)
