# The menu entry, the icons, and what software centres show.
install(FILES linux/${PODWRIGHT_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)

configure_file(linux/${PODWRIGHT_ID}.metainfo.xml.in ${PODWRIGHT_ID}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${PODWRIGHT_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${icons}/podwright.svg DESTINATION ${theme}/scalable/apps RENAME ${PODWRIGHT_ID}.svg)
foreach(size 16 24 32 48 64 128 256)
    install(FILES ${icons}/podwright-${size}.png DESTINATION ${theme}/${size}x${size}/apps RENAME ${PODWRIGHT_ID}.png)
endforeach()
