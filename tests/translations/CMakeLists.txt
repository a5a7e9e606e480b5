podwright_test(translation_tests unit . podwright_ui_test_support podwright_translations)
target_sources(translation_tests PRIVATE ../engine/Recording.cpp)
target_compile_definitions(translation_tests PRIVATE SNAPSHOT_FOLDER="${PROJECT_SOURCE_DIR}/tests/engine/snapshots")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(check IN ITEMS catalogues terminal)
    add_test(NAME translation_${check} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_${check}.py)
    set_tests_properties(translation_${check} PROPERTIES LABELS unit
        ENVIRONMENT CLI_PROGRAM=$<TARGET_FILE:podwright-cli>)
endforeach()
add_dependencies(translation_tests podwright-cli)
