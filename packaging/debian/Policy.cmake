# CPack runs this on the installed tree, to add what Debian's policy asks beyond a plain installation.

function(podwright_follow_policy component package)
    set(prefix ${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX})
    set(documents ${prefix}/share/doc/${package})
    file(REMOVE ${documents}/LICENSE) # The copyright file points to the system's copy.
    file(COPY ${CPACK_PODWRIGHT_DEBIAN_FILES}/ DESTINATION ${documents} NO_SOURCE_PERMISSIONS)

    file(GLOB pages ${prefix}/share/man/man1/*.1)
    file(GLOB_RECURSE binaries ${prefix}/libpodwright.so.*.*.*)
    file(GLOB programs ${prefix}/bin/podwright*)
    execute_process(COMMAND gzip -9n ${documents}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND chmod -R u=rwX,go=rX ${prefix} COMMAND_ERROR_IS_FATAL ANY)
    # CPack's own stripping leaves the compiler's notes in.
    execute_process(COMMAND strip --remove-section=.comment --remove-section=.note ${binaries} ${programs}
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

podwright_follow_policy(programs podwright)
podwright_follow_policy(library libpodwright-dev)
