# twinwake::sim, the library behind twinwake/sim.hpp. It holds the objects of the core and of the
# layers that load packs and write replays, which use only headers from other packages. So a project
# that links it needs no other package, unless it saves replays, and no file is compiled twice.
add_library(twinwake_sim STATIC)
add_library(twinwake::sim ALIAS twinwake_sim)
twinwake_sources(twinwake_sim "${PROJECT_SOURCE_DIR}/src/sim")
foreach(part IN LISTS TWINWAKE_CORE_LAYERS ITEMS assets files music packs sight replay_writer)
    target_sources(twinwake_sim PRIVATE $<TARGET_OBJECTS:twinwake_${part}>)
endforeach()

target_include_directories(twinwake_sim PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(twinwake_sim PUBLIC cxx_std_20)
set_target_properties(twinwake_sim PROPERTIES EXPORT_NAME sim)

# In an object of its own, so that only a program which calls it asks the linker for zlib.
set_source_files_properties(src/sim/replays.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(twinwake_sim PRIVATE $<BUILD_INTERFACE:ZLIB::ZLIB>)

# The part of the storage layer that the library shares.
add_library(twinwake_replay_writer OBJECT)
twinwake_sources(twinwake_replay_writer "${PROJECT_SOURCE_DIR}/src/storage/replay")
target_include_directories(twinwake_replay_writer PRIVATE src/storage)
target_link_libraries(twinwake_replay_writer PRIVATE twinwake_files ZLIB::ZLIB)
twinwake_use_headers(twinwake_replay_writer fmt::fmt)
if(TARGET twinwake_storage)
    twinwake_share_objects(twinwake_storage twinwake_replay_writer)
endif()
