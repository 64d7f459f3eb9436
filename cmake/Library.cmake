# twinwake::sim, the library behind twinwake/sim.hpp. It holds the objects of the core and of the
# layers that load packs, which use only headers from other packages. So a project that links it
# needs no other package, and no file is compiled twice.
add_library(twinwake_sim STATIC)
add_library(twinwake::sim ALIAS twinwake_sim)
twinwake_sources(twinwake_sim "${PROJECT_SOURCE_DIR}/src/sim")
foreach(layer IN LISTS TWINWAKE_CORE_LAYERS ITEMS assets files music packs)
    target_sources(twinwake_sim PRIVATE $<TARGET_OBJECTS:twinwake_${layer}>)
endforeach()

target_include_directories(twinwake_sim PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(twinwake_sim PUBLIC cxx_std_20)
set_target_properties(twinwake_sim PROPERTIES EXPORT_NAME sim)
