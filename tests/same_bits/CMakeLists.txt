# For tools/same-bits, which also builds main.cpp for itself with other compilers.
add_executable(same-bits main.cpp)
target_link_libraries(same-bits PRIVATE twinwake_game)
add_executable(same-bits-rules rules_image.cpp)
target_link_libraries(same-bits-rules PRIVATE twinwake_storage)
set_target_properties(same-bits same-bits-rules PROPERTIES UNITY_BUILD OFF)
twinwake_warnings(same-bits)
twinwake_warnings(same-bits-rules)
