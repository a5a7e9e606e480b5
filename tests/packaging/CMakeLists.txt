if(LINUX)
    add_test(NAME installation
        COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_installation.py ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    set_tests_properties(installation PROPERTIES LABELS unit TIMEOUT 300)
    add_test(NAME library COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_library.py ${CMAKE_COMMAND}
        ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR} ${CMAKE_CXX_COMPILER} "${CMAKE_CXX_FLAGS}" "${CMAKE_PREFIX_PATH}")
    set_tests_properties(library PROPERTIES LABELS unit)
    add_dependencies(tests podwright podwright-cli Engine)

    # Only so that the linter reads them. The test builds them against the installed library.
    file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.cpp)
    foreach(example IN LISTS examples)
        cmake_path(GET example STEM name)
        add_library(example_${name} OBJECT ${example})
        target_link_libraries(example_${name} PRIVATE podwright_engine)
    endforeach()
endif()
