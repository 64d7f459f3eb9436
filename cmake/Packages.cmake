# What a desktop and a terminal need besides the programs, and the packages that carry it all.
include(GNUInstallDirs)

install(FILES docs/man/twinwake-sim.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" PATTERN man EXCLUDE)
install(DIRECTORY assets/
    DESTINATION "${CMAKE_INSTALL_DOCDIR}/assets")
if(NOT TWINWAKE_HEADLESS)
    install(FILES docs/man/twinwake.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    install(FILES cmake/desktop/twinwake.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES cmake/desktop/twinwake.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Twinwake project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dogfights and trade in split screen")
set(CPACK_PACKAGE_DESCRIPTION "A space game drawn in lines of light, for one to four players.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
