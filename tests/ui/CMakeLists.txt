# The driver and the main() that both executables share.
add_library(podwright_ui_test_support STATIC)
podwright_sources(podwright_ui_test_support support)
target_link_libraries(podwright_ui_test_support PUBLIC podwright_test_support podwright_ui)

podwright_test(ui_tests unit unit podwright_ui_test_support)
podwright_test(ui_cluster_tests cluster cluster podwright_ui_test_support)
