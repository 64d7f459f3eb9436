# What `cmake --install` puts in place. The programs carry their assets inside them.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS twinwake-sim COMPONENT programs)
if(TARGET twinwake)
    install(TARGETS twinwake COMPONENT programs)
endif()
install(DIRECTORY examples/ DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples" COMPONENT programs)

# For find_package(twinwake).
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/twinwake")
set(version_file "${PROJECT_BINARY_DIR}/generated/twinwake-config-version.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY SameMajorVersion)
install(TARGETS twinwake_sim EXPORT twinwake COMPONENT library
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/twinwake/sim.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/twinwake"
    COMPONENT library)
install(EXPORT twinwake NAMESPACE twinwake:: FILE twinwake-targets.cmake DESTINATION "${package_folder}"
    COMPONENT library)
install(FILES cmake/twinwake-config.cmake "${version_file}" DESTINATION "${package_folder}"
    COMPONENT library)
