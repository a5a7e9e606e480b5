podwright_test(knowledge_tests unit suite podwright_knowledge)

add_executable(knowledge_bench EXCLUDE_FROM_ALL)
podwright_sources(knowledge_bench bench)
target_link_libraries(knowledge_bench PRIVATE podwright_knowledge)

foreach(target knowledge_tests knowledge_bench)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE KNOWLEDGE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
