# What `cmake --install` puts where.
include(GNUInstallDirs)

set(PODWRIGHT_ID io.podwright.Podwright)
set(PODWRIGHT_MAINTAINER "The Podwright team <team@podwright.example>" CACHE STRING "Named in the package")
set(PODWRIGHT_RELEASE_DATE 2026-12-25) # Also in debian/changelog.in.
set(PODWRIGHT_SUMMARY "Find and repair faults in Kubernetes clusters")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

if(APPLE)
    include(macos/Bundle.cmake)
elseif(WIN32)
    include(windows/Executables.cmake)
else()
    include(linux/Desktop.cmake)
endif()

install(TARGETS podwright podwright-cli BUNDLE DESTINATION .)

# kubectl takes any kubectl-NAME on the PATH for a plugin.
if(WIN32)
    install(PROGRAMS $<TARGET_FILE:podwright-cli> TYPE BIN RENAME kubectl-podwright.exe)
else()
    function(podwright_install_link name target folder)
        file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
    endfunction()
    podwright_install_link(kubectl-podwright podwright-cli ${CMAKE_INSTALL_BINDIR})

    set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES completion/podwright.bash DESTINATION ${completions} RENAME podwright-cli)
    podwright_install_link(podwright podwright-cli ${completions})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kubectl-podwright DESTINATION ${completions})
    file(RELATIVE_PATH COMPLETIONS_FROM_BIN ${CMAKE_INSTALL_FULL_BINDIR}
        ${CMAKE_INSTALL_FULL_DATADIR}/bash-completion/completions)
    configure_file(completion/kubectl_complete-podwright.in kubectl_complete-podwright @ONLY)
    install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/kubectl_complete-podwright TYPE BIN)

    foreach(page podwright podwright-cli)
        configure_file(man/${page}.1.in man1/${page}.1 @ONLY)
    endforeach()
    foreach(alias kubectl-podwright kubectl_complete-podwright)
        file(CONFIGURE OUTPUT man1/${alias}.1 CONTENT ".so man1/podwright-cli.1\n")
    endforeach()
    install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/man1 TYPE MAN)
endif()

set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/podwright)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

include(library/Library.cmake)

if(LINUX)
    include(debian/Package.cmake)
endif()
