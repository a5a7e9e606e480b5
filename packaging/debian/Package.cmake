set(CPACK_PACKAGE_NAME podwright)
set(CPACK_PACKAGE_VENDOR "The Podwright team")
set(CPACK_PACKAGE_CONTACT ${PODWRIGHT_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PODWRIGHT_SUMMARY})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
# This folder alone, which leaves the install_manifest.txt of a real installation as it is.
set(CPACK_INSTALL_CMAKE_PROJECTS "${CMAKE_CURRENT_BINARY_DIR};Podwright;ALL;/")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME podwright)
file(READ debian/description CPACK_DEBIAN_PROGRAMS_DESCRIPTION)

# shlibdeps finds what is linked; the rest is loaded at run time. The plugins for X11 and TLS are in Qt's libraries.
# It also asks too little of libcurl, whose newer options are not symbols.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS
    "ca-certificates, fonts-dejavu-core, hicolor-icon-theme, libcurl4 (>= 7.87), libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "bash-completion, git, kubernetes-client | kubectl")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libpodwright-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "This package has the engine as a C++ library, with its headers and examples.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "ca-certificates, libcurl4 (>= 7.87), libexpected-dev, libqt6sql6-sqlite, qt6-base-dev")

configure_file(debian/changelog.in debian/changelog @ONLY)
configure_file(debian/copyright debian/copyright COPYONLY)
set(CPACK_PODWRIGHT_DEBIAN_FILES ${CMAKE_CURRENT_BINARY_DIR}/debian)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Policy.cmake)
include(CPack)
