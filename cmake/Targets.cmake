# Settings that every Podwright target shares.

option(PODWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(CheckLinkerFlag)
if(LINUX)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
endif()
if(HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII PODWRIGHT_VERSION="${PROJECT_VERSION}")
if(MSVC)
    # The sources are UTF-8, and the strategies' templates need many sections.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W3;/utf-8;/bigobj;/Zc:preprocessor>")
else()
    # Records are built with designated initialisers, which leave fields out on purpose.
    add_compile_options(-Wall -Wextra -pedantic -Wno-missing-field-initializers $<$<BOOL:${PODWRIGHT_WERROR}>:-Werror>)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    link_libraries(ws2_32)
    # The macros of <windows.h>, such as `near`, would reach the files that follow.
    set(CMAKE_UNITY_BUILD OFF)
    if(MINGW)
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    endif()
    set(PODWRIGHT_FOREIGN_SOURCES "Posix\\.cpp$")
else()
    # The parts also go into the shared library. CMake's own switch would give the programs -fPIE, which does not fit
    # the precompiled header.
    add_compile_options(-fPIC)
    set(PODWRIGHT_FOREIGN_SOURCES "Windows\\.cpp$")
endif()

if(APPLE)
    # Before version 20, libc++ has std::stop_token and std::jthread only with this.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()

# One precompiled header serves every target, so all of them compile with the same flags.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(podwright_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(podwright_precompiled PUBLIC Qt6::Core tl::expected)
target_precompile_headers(podwright_precompiled PRIVATE
    <QCoreApplication> <QDateTime> <QHash> <QList> <QMap> <QRegularExpression> <QSet> <QString>
    <algorithm> <any> <functional> <memory> <mutex> <optional> <stop_token> <variant> <tl/expected.hpp>)

# podwright_sources(TARGET FOLDER...): compiles the folders' files into the target. Of NamePosix.cpp and
# NameWindows.cpp, it takes the one for this platform.
function(podwright_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER files EXCLUDE REGEX ${PODWRIGHT_FOREIGN_SOURCES})
        target_sources(${target} PRIVATE ${files})
    endforeach()
    # A library may be all headers.
    get_target_property(sources ${target} SOURCES)
    if(NOT sources MATCHES "\\.cpp(;|$)")
        target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/precompiled.cpp)
    endif()
    # With Ninja, CMake does not run moc for a file that was only just added, unless something that it watches changes.
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.txt)
    file(CONFIGURE OUTPUT ${listing} CONTENT "${sources}")
    set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${listing})
    target_precompile_headers(${target} REUSE_FROM podwright_precompiled)
endfunction()
