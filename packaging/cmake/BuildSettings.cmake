# Language level, warnings and build speed, for every target.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(SADNA_WERROR "Treat compiler warnings as errors" $ENV{CI})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${SADNA_WERROR}>:-Werror>
    -fvisibility=hidden -fvisibility-inlines-hidden)
add_link_options(LINKER:--as-needed)
add_compile_definitions(QT_NO_FOREACH SADNA_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

find_program(CCACHE ccache)
if(CCACHE)
    # These settings let checkouts in different folders share results, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# With CMAKE_UNITY_BUILD, each folder is one unit: a full build takes a third of the time.
function(sadna_join_by_folder)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Sets `variable` to the C++ files in and below the given folders.
function(sadna_sources variable)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    # AUTOMOC does not notice a new file by itself, so its stamps go whenever the project is configured.
    file(GLOB stamps ${CMAKE_CURRENT_BINARY_DIR}/*_autogen/timestamp)
    if(stamps)
        file(REMOVE ${stamps})
    endif()
endfunction()

# Embeds the matching files of resources/ under ":/sadna/".
function(sadna_embed target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${target}_resources PREFIX /sadna BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

set(SADNA_ENGINE_HEADERS <QtCore> <QNetworkAccessManager> <QNetworkReply> <QTcpServer> <QTcpSocket> <QSqlQuery>
    <algorithm> <expected> <functional> <memory> <optional> <ranges> <variant>)
