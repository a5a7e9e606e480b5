find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME released_data COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_released.py)
set_tests_properties(released_data PROPERTIES LABELS unit ENVIRONMENT CLI_PROGRAM=$<TARGET_FILE:podwright-cli>)
add_dependencies(tests podwright-cli)
