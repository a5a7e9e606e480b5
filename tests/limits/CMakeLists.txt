podwright_test(limits_tests unit . podwright_patch)
target_sources(limits_tests PRIVATE ../engine/Recording.cpp)
target_compile_definitions(limits_tests PRIVATE SNAPSHOT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/../engine/snapshots")
