# What `cmake --install` puts in place. The programs carry their assets inside them.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS elite-sim COMPONENT programs)
if(TARGET elite)
    install(TARGETS elite COMPONENT programs)
endif()
install(DIRECTORY examples/ DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples" COMPONENT programs)

# For find_package(elite).
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/elite")
set(version_file "${PROJECT_BINARY_DIR}/generated/elite-config-version.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY SameMajorVersion)
install(TARGETS elite_sim EXPORT elite COMPONENT library
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/elite/sim.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/elite"
    COMPONENT library)
install(EXPORT elite NAMESPACE elite:: FILE elite-targets.cmake DESTINATION "${package_folder}"
    COMPONENT library)
install(FILES cmake/elite-config.cmake "${version_file}" DESTINATION "${package_folder}"
    COMPONENT library)
