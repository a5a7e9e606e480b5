podwright_test(cli_tests unit .)
target_compile_definitions(cli_tests PRIVATE CLI_PROGRAM="$<TARGET_FILE:podwright-cli>")
add_dependencies(cli_tests podwright-cli)
