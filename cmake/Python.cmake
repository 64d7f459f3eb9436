# twinwake._core, the compiled part of the Python package. pyproject.toml drives this.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_STATIC NOMINSIZE NB_SUPPRESS_WARNINGS)
twinwake_sources(_core "${PROJECT_SOURCE_DIR}/src/python/core")
target_include_directories(_core PRIVATE src/sim)
target_link_libraries(_core PRIVATE twinwake_sim twinwake_render Threads::Threads)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
install(TARGETS _core DESTINATION twinwake COMPONENT python)
