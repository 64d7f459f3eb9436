# Release 0.1's programs, library and package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The old formats share today's coder and JSON reader.
target_include_directories(twinwake_legacy PRIVATE src/storage)

function(twinwake_old_program name layer)
    add_executable(${name} src/legacy/programs/${name}/main.cpp)
    target_include_directories(${name} PRIVATE src/${layer})
    target_link_libraries(${name} PRIVATE twinwake_${layer})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    twinwake_warnings(${name})
    install(TARGETS ${name} COMPONENT programs)
endfunction()

twinwake_old_program(elite-sim cli)
if(TARGET twinwake_app)
    twinwake_old_program(elite app)
endif()

# The reader of old rules files is compiled once, for both the layer and the library.
set(old_rules "${PROJECT_SOURCE_DIR}/src/legacy/text/old_rules.cpp")
add_library(twinwake_old_rules OBJECT "${old_rules}")
target_include_directories(twinwake_old_rules PRIVATE src/legacy)
target_link_libraries(twinwake_old_rules PRIVATE twinwake_files)
twinwake_use_headers(twinwake_old_rules fmt::fmt)
twinwake_warnings(twinwake_old_rules)
twinwake_share_objects(twinwake_legacy twinwake_old_rules)

add_library(elite_sim STATIC cmake/legacy/sim.cpp $<TARGET_OBJECTS:twinwake_old_rules>)
add_library(elite::sim ALIAS elite_sim)
target_include_directories(elite_sim PRIVATE src/legacy)
target_link_libraries(elite_sim PUBLIC twinwake_sim)
set_target_properties(elite_sim PROPERTIES EXPORT_NAME sim)
twinwake_warnings(elite_sim)

# The package is release 0.1's interface, so it answers to that version, whatever Twinwake's is.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/elite")
set(version_file "${PROJECT_BINARY_DIR}/generated/elite-config-version.cmake")
write_basic_package_version_file("${version_file}" VERSION 0.1.0 COMPATIBILITY SameMajorVersion)
install(TARGETS elite_sim EXPORT elite COMPONENT library)
install(FILES include/elite/sim.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/elite"
    COMPONENT library)
install(EXPORT elite NAMESPACE elite:: FILE elite-targets.cmake DESTINATION "${package_folder}"
    COMPONENT library)
install(FILES cmake/legacy/elite-config.cmake "${version_file}" DESTINATION "${package_folder}"
    COMPONENT library)
