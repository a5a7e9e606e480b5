if(LINUX)
    add_test(NAME installation
        COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_installation.py ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    set_tests_properties(installation PROPERTIES LABELS unit TIMEOUT 300)
    add_dependencies(tests podwright podwright-cli)
endif()
