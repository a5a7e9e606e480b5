add_subdirectory(cli)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/window/CMakeLists.txt)
    add_subdirectory(window)
endif()
