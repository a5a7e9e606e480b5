cmake_minimum_required(VERSION 3.25)
project(Podwright VERSION 0.1.0 LANGUAGES CXX)
if(WIN32)
    enable_language(RC)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Network Sql Test Widgets OPTIONAL_COMPONENTS DBus)
find_package(Qt6Keychain REQUIRED)
find_package(CURL 7.87 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

include(cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(engine)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # dtl has an unused member that clang refuses to parse.
    target_compile_options(podwright_patch PRIVATE -fdelayed-template-parsing -Wno-unknown-warning-option
        -Wno-delayed-template-parsing-in-cxx20)
endif()
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
